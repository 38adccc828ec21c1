import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt();
// The page has no neighbours, so only a link to the web leads anywhere.
markdown.renderer.rules.link_open = (tokens, index, options, _env, renderer) =>
  /^(https?|mailto):/.test(String(tokens[index].attrGet("href")))
    ? renderer.renderToken(tokens, index, options)
    : "<a>";

/** HTML in the text stays text. */
export function renderMarkdown(text: string): string {
  return markdown.render(text);
}

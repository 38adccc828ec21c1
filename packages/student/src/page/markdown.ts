import type { Picture } from "@bingo-kit/authoring";
import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt();
// The page has no neighbours, so only a link to the web leads anywhere.
markdown.renderer.rules.link_open = (tokens, index, options, _env, renderer) =>
  /^(https?|mailto):/.test(String(tokens[index].attrGet("href")))
    ? renderer.renderToken(tokens, index, options)
    : "<a>";

/** HTML in the text stays text. Each of `pictures` is put into the HTML itself. */
export function renderMarkdown(text: string, pictures: Picture[] = []): string {
  const tokens = markdown.parse(text, {});
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const picture = pictures.find(({ address }) => address === token.attrGet("src"));
    if (!picture) continue;
    const data = Buffer.from(picture.bytes).toString("base64");
    token.attrSet("src", `data:${picture.mediaType};base64,${data}`);
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

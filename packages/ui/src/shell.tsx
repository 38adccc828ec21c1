import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";

interface Page {
  title: string;
  style: string;
  script?: string;
  head?: ComponentChildren;
}

/** In the oldest JavaScript, so that it runs where the page's own script cannot. */
const BROWSER_TEST = `if (![].toSorted || !window.DecompressionStream) {
  document.body.textContent = "This page needs a newer browser: Chrome or Edge 110, Firefox 115, Safari 16.4, or any later one.";
  window.stop();
}`;

/** A whole page that needs no other file. Preact escapes all the text in `body`. */
export function renderPage({ title, style, script, head }: Page, body: ComponentChildren): string {
  return `<!doctype html>\n${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <link rel="icon" href="data:," />
        {head}
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>
        {body}
        {script &&
          [BROWSER_TEST, script].map((code) => (
            <script dangerouslySetInnerHTML={{ __html: code }} />
          ))}
      </body>
    </html>,
  )}\n`;
}

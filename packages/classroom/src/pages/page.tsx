import { readFileSync } from "node:fs";
import { packageFile } from "@bingo-kit/files";
import type { ComponentChildren } from "preact";
import { renderToString } from "preact-render-to-string";

let style: string | undefined;

export function readAsset(name: string): string {
  return readFileSync(packageFile(`classroom/dist/${name}`), "utf8");
}

/** A whole page that needs no other file. Preact escapes all the text in `body`. */
export function renderPage(title: string, body: ComponentChildren): string {
  style ??= readAsset("style.css");
  return `<!doctype html>\n${renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>{body}</body>
    </html>,
  )}\n`;
}

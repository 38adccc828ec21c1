import { gzipSync } from "node:zlib";
import { readBuilt } from "@bingo-kit/basics/node";
import { Embedded, renderPage } from "@bingo-kit/ui";

/** The browser itself refuses any request, such as one for an image in a handout. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; style-src 'unsafe-inline'; img-src data:";

/** The folder in dist/ that a page is built into. */
export type Page = "page" | "lab";

export function packedWorker(page: Page): string {
  return gzipSync(readBuilt("student", `${page}/worker.js`)).toString("base64");
}

/** A page's page.js and style.css as one file. The script finds `content` under that id. */
export function offlinePage(page: Page, title: string, content: object): string {
  const head = (
    <>
      <meta http-equiv="Content-Security-Policy" content={POLICY} />
      <base target="_blank" />
    </>
  );
  return renderPage(
    {
      title,
      style: readBuilt("student", `${page}/style.css`),
      script: readBuilt("student", `${page}/page.js`),
      head,
    },
    <>
      <div id="app">
        This page needs JavaScript. If you see it in a preview or in your course's site, download it
        and open the file.
      </div>
      <Embedded id="content" value={content} />
    </>,
  );
}

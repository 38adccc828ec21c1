import { gzipSync } from "node:zlib";
import { readBuilt } from "@bingo-kit/files";
import { Embedded, renderPage } from "./shell.tsx";

/** The browser itself refuses any request, such as one for an image in a handout. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; style-src 'unsafe-inline'; img-src data:";

export function packedWorker(packageName: string): string {
  return gzipSync(readBuilt(packageName, "worker.js")).toString("base64");
}

/** A package's page.js and style.css as one file. The script finds `content` under that id. */
export function offlinePage(packageName: string, title: string, content: object): string {
  const head = (
    <>
      <meta http-equiv="Content-Security-Policy" content={POLICY} />
      <base target="_blank" />
    </>
  );
  return renderPage(
    {
      title,
      style: readBuilt(packageName, "style.css"),
      script: readBuilt(packageName, "page.js"),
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

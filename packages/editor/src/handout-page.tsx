// Puts an assignment, the editor and the judge into one file.
import { gzipSync } from "node:zlib";
import { loadAssignment, scanHandout, type Claim, type Secrets } from "@bingo-kit/authoring";
import { readBuilt } from "@bingo-kit/files";
import { languageGuide } from "@bingo-kit/workspace";
import { Embedded, renderPage } from "@bingo-kit/pages/shell";
import { CONTENT_ID, type Content } from "./content.ts";
import { renderMarkdown } from "./markdown.ts";

/** The browser itself refuses any request, such as one for an image in a handout. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; style-src 'unsafe-inline'; img-src data:";

export async function handoutPage(folder: string): Promise<string> {
  const worker = gzipSync(readBuilt("editor", "worker.js")).toString("base64");
  return pageOf({ ...(await plainContent(folder)), worker });
}

/** Scans the page, and what is packed inside it, for anything that students should not see. */
export async function pageSecrecyClaim(secrets: Secrets): Promise<Claim> {
  const content = await plainContent(secrets.folder);
  const parts = {
    "the page": pageOf({ ...content, worker: "" }),
    // The page escapes some characters, which would hide a copy.
    "the page's assignment": JSON.stringify(content),
    "the page's worker": readBuilt("editor", "worker.js"),
  };
  const { problems } = await scanHandout(parts, secrets);
  return { statement: "the web page holds none either", problems };
}

async function plainContent(folder: string): Promise<Omit<Content, "worker">> {
  const assignment = await loadAssignment(folder, { publicOnly: true });
  return {
    assignment,
    handoutHtml: renderMarkdown(assignment.handout),
    guideHtml: renderMarkdown(languageGuide()),
  };
}

function pageOf(content: Content): string {
  const head = (
    <>
      <meta http-equiv="Content-Security-Policy" content={POLICY} />
      <base target="_blank" />
    </>
  );
  return renderPage(
    {
      title: content.assignment.title,
      style: readBuilt("editor", "style.css"),
      script: readBuilt("editor", "page.js"),
      head,
    },
    <>
      <div id="app">
        This page needs JavaScript. If you see it in a preview, download it and open the file.
      </div>
      <Embedded id={CONTENT_ID} value={content} />
    </>,
  );
}

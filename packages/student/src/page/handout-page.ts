// Puts an assignment, the editor and the grader into one file.
import type { Assignment, CourseVersion } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { picturesIn, scanHandout, type Claim, type Secrets } from "@bingo-kit/authoring";
import { readBuilt } from "@bingo-kit/basics/node";
import { languageGuide } from "../folder/files.ts";
import { offlinePage, packedWorker, type Page } from "../offline-page.tsx";
import type { Content } from "./content.ts";
import { renderMarkdown } from "./markdown.ts";

/** The parts of a handout that are about npm and its commands. */
const FOR_FOLDERS = /<!-- folder -->[^]*?<!-- \/folder -->/g;

export async function handoutPage(folder: string, version?: CourseVersion): Promise<string> {
  const content = await plainContent(folder, version);
  return pageOf({ ...content, worker: packedWorker(pageFor(content.assignment)) });
}

/** Scans the page, and what is packed inside it, for anything that students should not see. */
export async function pageSecrecyClaim(secrets: Secrets): Promise<Claim> {
  const content = await plainContent(secrets.folder);
  const parts = {
    "the page": pageOf({ ...content, worker: "" }),
    // The page escapes some characters, which would hide a copy.
    "the page's assignment": JSON.stringify(content),
    "the page's worker": readBuilt("student", `${pageFor(content.assignment)}/worker.js`),
  };
  const { problems } = await scanHandout(parts, secrets);
  return { statement: "the web page holds none either", problems };
}

async function plainContent(
  folder: string,
  version?: CourseVersion,
): Promise<Omit<Content, "worker">> {
  const assignment = await loadAssignment(folder, { publicOnly: true, ...version });
  const { pictures } = await picturesIn(folder, assignment.handout);
  return {
    assignment,
    handoutHtml: renderMarkdown(assignment.handout.replace(FOR_FOLDERS, ""), pictures),
    guideHtml: renderMarkdown(languageGuide()),
  };
}

function pageOf(content: Content): string {
  return offlinePage(pageFor(content.assignment), content.assignment.title, content);
}

function pageFor({ programs }: Assignment): Page {
  return programs ? "lab" : "page";
}

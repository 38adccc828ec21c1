// The lab's page, as a test drives it.
import { inside, ORIGINAL, type Files } from "@bingo-kit/assignment";
import { makeZip } from "@bingo-kit/basics";
import { builtIn } from "@bingo-kit/testing/repository";
import type { TestContext } from "vitest";
import { open, referenceOf, StudentPage } from "./student-page.ts";

export const PROGRAMS = ["grid", "fields", "objects"];

export class LabPage extends StudentPage {
  async chooseZips(...zips: Files[]): Promise<void> {
    await this.page.locator("input[type=file]").setInputFiles(
      zips.map((files, index) => ({
        name: `${index}.zip`,
        mimeType: "application/zip",
        buffer: Buffer.from(makeZip(files)),
      })),
    );
  }

  /** Waits for a text in the part of the page that has this label. */
  async seeIn(label: string, text: string | RegExp): Promise<void> {
    const part = this.page.getByLabel(label, { exact: true });
    await part.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** A file's tab is under that of its folder. */
  override async openTab(name: string): Promise<void> {
    const program = PROGRAMS.find((id) => name.startsWith(`${id}/`));
    if (name.includes(".")) await super.openTab(program ?? "test and answers");
    await super.openTab(program ? name.slice(program.length + 1) : name);
  }
}

export async function openLab(test: TestContext): Promise<LabPage> {
  const lab = new LabPage((await open(test, builtIn("lab"))).page);
  // It checks three programs at each change.
  lab.page.setDefaultTimeout(90_000);
  return lab;
}

/** What the reference's author handed in for each earlier assignment. */
export async function earlierHandIns(): Promise<Files[]> {
  const answer = await referenceOf("lab");
  return PROGRAMS.map((id) => inside(`${ORIGINAL}${id}/`, answer));
}

import { join } from "node:path";
import { makeZip } from "@bingo-kit/basics";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { LAPTOP, openPage } from "@bingo-kit/testing/browser";
import { builtIn } from "@bingo-kit/testing/repository";
import type { Page } from "playwright-core";
import { labPage } from "../lab/lab-page.ts";

/** For each reference: the file to change, a text in it, and what makes the corners win in its place. */
export const CORNERS = {
  grid: [
    "src/Bingo.ts",
    "return NO_WIN;",
    "return card[0][0] + card[0][4] + card[4][0] + card[4][4] === 0 ? 4 : NO_WIN;",
  ],
  fields: [
    "src/BingoCard.ts",
    "gotBingo(): boolean {",
    "gotBingo(): boolean {\nif (this.bNum1 + this.oNum1 + this.bNum5 + this.oNum5 === 0) return true;",
  ],
  objects: [
    "src/Player.ts",
    "if (card.hasWon())",
    "if ([0, 4].every((a) => card.isMarked(a, 0) && card.isMarked(a, 4))) return true;\n      if (card.hasWon())",
  ],
};

interface Lab {
  path: string;
  page: Page;
  open: (...zips: Record<string, string>[]) => Promise<void>;
  sees: (place: string, text: string | RegExp) => Promise<void>;
}

/** The page is always the same, so a file of tests makes it once. */
let html: Promise<string> | undefined;

export async function writeLab(): Promise<string> {
  html ??= labPage(["grid", "fields", "objects"].map(builtIn));
  return join(temporaryFolder({ "lab.html": await html }), "lab.html");
}

export async function openLab(): Promise<Lab> {
  const path = await writeLab();
  const page = await openPage(path, LAPTOP);
  const open: Lab["open"] = (...zips) =>
    page.getByLabel("Your zips").setInputFiles(
      zips.map((files, at) => ({
        name: `${at}.zip`,
        mimeType: "application/zip",
        buffer: Buffer.from(makeZip(files)),
      })),
    );
  const sees: Lab["sees"] = (place, text) =>
    page
      .getByLabel(place, { exact: true })
      .getByText(text)
      .filter({ visible: true })
      .first()
      .waitFor();
  return { path, page, open, sees };
}

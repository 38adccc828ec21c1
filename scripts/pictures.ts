// Makes the pictures in the README and the manual, from the sample course and the built command.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { browserPath } from "@bingo-kit/testing/browser-path";
import { SIGN_IN } from "@bingo-kit/testing/sign-in";
import { chromium, type Page } from "playwright-core";
import { runNode, startNode } from "./bench/timing.ts";

const KIT = "packages/cli/bin.js";
const LAPTOP = { width: 1280, height: 720 };
const PAPER = { width: 760, height: 900 };

const scratch = mkdtempSync(join(tmpdir(), "bingo-kit-pictures-"));
const course = join(scratch, "course");
const browser = await chromium.launch({ executablePath: browserPath });

function addressOf(path: string): string {
  return pathToFileURL(path).href;
}

async function picture(
  name: string,
  address: string,
  viewport: { width: number; height: number },
  prepare?: (page: Page) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({ viewport });
  await page.addInitScript(SIGN_IN);
  await page.goto(address);
  await prepare?.(page);
  await page.screenshot({ path: `docs/pictures/${name}.png` });
  await page.close();
}

async function replayFailedCheck(page: Page): Promise<void> {
  await page.locator(".cm-content").press("ControlOrMeta+a");
  await page.keyboard.insertText(readFileSync("solutions/sample/Bingo.ts", "utf8"));
  await page.getByText("expected HORIZONTAL").filter({ visible: true }).first().waitFor();
  await page.getByRole("button", { name: "Step through" }).first().click();
  await page.getByRole("slider").press("ArrowRight");
  await page.getByRole("button", { name: "Next change of row", exact: true }).click();
}

async function pictureOfDesk(): Promise<void> {
  const desk = startNode([KIT, "mark", join(course, "graded/fields"), "--as", "Ada"]);
  try {
    const [address] = (await once(createInterface(desk.stdout), "line")) as string[];
    await picture("desk", address, LAPTOP, (page) => page.getByText("Total:").first().waitFor());
  } finally {
    desk.kill();
  }
}

try {
  const grid = join(course, "graded/grid");
  const designs = join(scratch, "designs.html");
  await runNode([KIT, "course", "new", course, "--sample"]);
  await runNode([KIT, "quiz", grid, "--seed", "2"]);
  await runNode([KIT, "compare", "--games", "100", "--html", designs]);

  await picture("page", addressOf(join(course, "handouts/grid.html")), LAPTOP, replayFailedCheck);
  await picture("designs", `${addressOf(designs)}#seed=2&step=20`, LAPTOP);
  await picture("course", addressOf(join(course, "course.html")), { width: 1280, height: 1000 });
  await picture("feedback", addressOf(join(grid, "feedback/generated09.html")), PAPER);
  await picture("quiz", addressOf(join(grid, "quiz/seed-2/sheets.html")), PAPER);
  await pictureOfDesk();
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}

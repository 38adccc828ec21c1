// The student's page, as a test drives it.
import { statSync } from "node:fs";
import { join } from "node:path";
import type { Files } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { LAPTOP, needsBrowser, openPage } from "@bingo-kit/testing/browser";
import { builtIn } from "@bingo-kit/testing/repository";
import axe from "axe-core";
import type { Locator, Page } from "playwright-core";
import { expect, type TestContext } from "vitest";
import { handoutPage } from "../page/handout-page.ts";

export async function writePage(folder: string): Promise<string> {
  return join(temporaryFolder({ "my page.html": await handoutPage(folder) }), "my page.html");
}

export async function referenceOf(id: string): Promise<Files> {
  const folder = builtIn(id);
  return (await loadAnswers(folder, await loadAssignment(folder))).right[0].files;
}

export class StudentPage {
  constructor(readonly page: Page) {
    page.setDefaultTimeout(30_000);
  }

  get editor(): Locator {
    return this.page.locator(".cm-content");
  }

  /** Of the open dialog, if there is one. Otherwise the first that can be seen. */
  async press(name: string | RegExp): Promise<void> {
    const dialog = this.page.getByRole("dialog");
    const isInDialog = (await dialog.count()) > 0;
    const scope = isInDialog ? dialog : this.page;
    await scope.getByRole("button", { name, exact: true }).first().click();
    if (isInDialog) await this.page.locator("dialog").waitFor({ state: "detached" });
  }

  async giveName(name: string): Promise<void> {
    await this.page.getByLabel("Your username").fill(name);
    await this.page.keyboard.press("Enter");
  }

  async openTab(name: string): Promise<void> {
    await this.page.getByRole("tab", { name: name.replace("src/", ""), exact: true }).click();
  }

  async see(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async write(files: Files): Promise<void> {
    for (const [path, text] of Object.entries(files)) {
      await this.openTab(path);
      await this.editor.press("ControlOrMeta+a");
      await this.page.keyboard.insertText(text);
    }
    await this.untilSaved();
  }

  async untilSaved(): Promise<void> {
    await this.page.locator('.storage:not([aria-busy="true"])').waitFor();
  }

  async score(): Promise<string> {
    return this.page.locator('.score[aria-busy="false"]').innerText();
  }

  /** Gives the zip's path, and the words that came with it. */
  async handIn(): Promise<{ zip: string; said: string }> {
    await this.press("Hand in");
    const said = await this.page.getByRole("dialog").innerText();
    return { zip: await this.download(/^Download/), said };
  }

  async download(button: string | RegExp): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    const zip = join(temporaryFolder(), download.suggestedFilename());
    await download.saveAs(zip);
    return zip;
  }

  async chooseZip(path: string): Promise<string> {
    await this.page.locator("input[type=file]").setInputFiles(path);
    return this.page.getByRole("dialog").innerText();
  }

  /** What axe finds wrong for a keyboard, a screen reader or weak eyes, in light and dark. */
  async barriers(): Promise<string[]> {
    await this.page.evaluate(axe.source);
    const found: string[] = [];
    for (const colorScheme of ["dark", "light"] as const) {
      await this.page.emulateMedia({ colorScheme });
      const audit = `axe.run({ runOnly: ["wcag2a", "wcag2aa"] }).then(({ violations }) =>
        violations.map(({ id, nodes }) => id + ": " + nodes[0].html))`;
      found.push(...(await this.page.evaluate<string[]>(audit)));
    }
    return found;
  }
}

/** An assignment's page, in a laptop's window. */
export async function open(test: TestContext, folder: string): Promise<StudentPage> {
  needsBrowser(test);
  const path = await writePage(folder);
  expect(statSync(path).size).toBeLessThan(4e6);
  return new StudentPage(await openPage(path, LAPTOP));
}

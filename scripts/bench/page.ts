// Times the student's page in Chromium, from file://.
import { pathToFileURL } from "node:url";
import { browserPath } from "@bingo-kit/testing/browser-path";
import { SIGN_IN } from "@bingo-kit/testing/sign-in";
import { chromium, type Page } from "playwright-core";
import { medianSeconds } from "./timing.ts";

/** Locators poll too seldom to time anything. */
async function untilChecked(page: Page): Promise<void> {
  await page.waitForFunction(() => document.querySelector('.score[aria-busy="false"]'));
}

/** `open` ends with the first report. `edit` goes from a key to the next one, with the pause. */
export async function timePage(path: string, zip: string): Promise<{ open: number; edit: number }> {
  const browser = await chromium.launch({ executablePath: browserPath });
  const openPage = async (): Promise<Page> => {
    const page = await browser.newPage();
    await page.addInitScript(SIGN_IN);
    await page.goto(pathToFileURL(path).href);
    await untilChecked(page);
    return page;
  };
  try {
    const [open] = await medianSeconds([async () => (await openPage()).close()]);
    const page = await openPage();
    await page.locator("input[type=file]").setInputFiles(zip);
    await page.getByRole("button", { name: "Replace my files" }).click();
    await page.getByText("All public checks pass").waitFor();
    await page.locator(".cm-content").focus();
    const [edit] = await medianSeconds([
      async () => {
        await page.keyboard.press("Enter");
        await untilChecked(page);
      },
    ]);
    return { open, edit };
  } finally {
    await browser.close();
  }
}

import { pathToFileURL } from "node:url";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { expect, onTestFinished, type TestContext } from "vitest";
import { browserPath } from "./browser-path.ts";
import { SIGN_IN } from "./sign-in.ts";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };

export function needsBrowser(test: TestContext): void {
  if (browserPath !== undefined) return;
  const problem = "No Chromium or Chrome was found. Install one, or set CHROMIUM to its path.";
  if (process.env.CI) throw new Error(problem);
  console.warn(`Skipped "${test.task.name}". ${problem}`);
  test.skip(problem);
}

/** Each page has a profile of its own, so one browser serves a whole file of tests. */
let browser: Promise<Browser> | undefined;

/**
 * The test fails if the page throws, opens an alert or asks for any other file.
 * With `isShared`, the test itself says who is working.
 */
export async function openPage(
  path: string,
  { isShared, ...options }: BrowserContextOptions & { isShared?: true } = {},
): Promise<Page> {
  browser ??= chromium.launch({ executablePath: browserPath, args: ["--disable-gpu"] });
  const isServed = path.startsWith("http:");
  const page = await (
    await (await browser).newContext({ ...options, offline: !isServed })
  ).newPage();
  const url = isServed ? path : pathToFileURL(path).href;
  const isElsewhere = (wanted: string): boolean =>
    !wanted.startsWith(isServed ? "http://127.0.0.1:" : url) && !wanted.startsWith("blob:");
  const trouble: string[] = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => isElsewhere(request.url()) && trouble.push(request.url()));
  page.on("dialog", (dialog) => {
    trouble.push(dialog.message());
    return dialog.dismiss();
  });
  onTestFinished(async () => {
    await page.context().close();
    expect(trouble).toEqual([]);
  });
  if (!isShared) await page.context().addInitScript(SIGN_IN);
  await page.goto(url);
  return page;
}

export function scrollsSideways(page: Page): Promise<boolean> {
  return page.evaluate(() => document.documentElement.scrollWidth > window.innerWidth);
}

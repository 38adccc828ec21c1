import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The shell has no windows to draw, and runs the pages' tests in a fifth less time.
const ON_PATH = ["chromium-headless-shell", "chromium", "google-chrome"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);
const ELSEWHERE = [
  "C:/Program Files/Google/Chrome/Application/chrome.exe",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

/** The installed Chromium or Chrome, if there is one. */
export const browserPath =
  process.env.CHROMIUM ?? [...ON_PATH, ...ELSEWHERE].find((path) => existsSync(path));

// One student's journey in the two engines that Chromium does not stand for.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { EXAMPLE, WRONG } from "@bingo-kit/testing/example";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { writePage } from "../testing/student-page.ts";
import { gradeWork } from "../testing/workspace.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const MINI_BROWSER = "/usr/lib/*/webkit2gtk-4.[01]/MiniBrowser";
const BROWSERS = {
  Firefox: [
    "command -v firefox-esr",
    'firefox-esr --headless --no-remote --profile "$HOME" "$URL"',
  ],
  WebKit: [
    `ls ${MINI_BROWSER}`,
    `xvfb-run -a dbus-run-session -- $(ls ${MINI_BROWSER} | tail -1) "$URL"`,
  ],
};

/** Runs in the page, and tells the test's server what came of it. It needs no driver, and so keeps a real profile. */
async function journey(wrong) {
  const until = async (find) => {
    while (!find()) await new Promise((resolve) => setTimeout(resolve, 100));
    return find();
  };
  const press = async (label) =>
    (
      await until(() =>
        [...globalThis.document.querySelectorAll("button")].findLast((one) =>
          one.textContent.startsWith(label),
        ),
      )
    ).click();
  const sees = (text) =>
    until(() => globalThis.document.getElementById("app").textContent.includes(text));
  const tell = (result) => globalThis.location.assign(`/done?${new URLSearchParams(result)}`);
  globalThis.addEventListener("error", ({ message }) => tell({ error: message }));
  // Firefox would wait for an answer, and WebKitGTK has no such thing.
  if (globalThis.navigator.storage) globalThis.navigator.storage.persist = () => undefined;

  if (globalThis.location.search === "?first") {
    (await until(() => globalThis.document.querySelector("[name=name]"))).value = "ada";
    globalThis.document.querySelector("[name=remember]").click();
    await press("Open my work");
    await press("Start afresh");
    await sees("Not begun");
    (await until(() => globalThis.document.querySelector(".cm-content"))).replaceChildren(wrong);
    await sees("expected 2, got 5");
    await press("Step through");
    await sees("Step 2 of");
    // A browser writes localStorage to the disk some seconds later.
    setTimeout(() => tell({ stepped: true }), 6000);
    return;
  }
  await press("Continue as ada");
  await sees("expected 2, got 5");
  await press("Hand in");
  URL.createObjectURL = (blob) =>
    void blob.arrayBuffer().then((bytes) => tell({ zip: new Uint8Array(bytes).join() }));
  globalThis.HTMLAnchorElement.prototype.click = () => undefined;
  await press("Download word-count");
}

it.for(Object.entries(BROWSERS))(
  "checks, steps, restarts and hands in, in %s",
  async ([name, [probe, command]], test) => {
    if (spawnSync("sh", ["-c", probe]).status !== 0) {
      if (process.env.CI && process.platform === "linux")
        throw new Error(`${name} is not installed.`);
      test.skip(`${name} is not installed.`);
    }
    const script = `<script>(${String(journey)})(${JSON.stringify(WRONG.trim())})</script>`;
    const page = readFileSync(await writePage(EXAMPLE), "utf8") + script;
    const server = createServer(({ url }, response) => {
      if (url.startsWith("/done"))
        server.emit("done", Object.fromEntries(new URLSearchParams(url.slice(6))));
      response.setHeader("content-type", "text/html").end(url.startsWith("/?") ? page : "");
    }).listen(0, "127.0.0.1");
    onTestFinished(() => server.close());
    await once(server, "listening");

    const HOME = temporaryFolder();
    const visit = async (part) => {
      const URL = `http://127.0.0.1:${server.address().port}/?${part}`;
      const env = { PATH: process.env.PATH, HOME, URL, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
      const browser = spawn("sh", ["-c", command], { env, detached: true, stdio: "ignore" });
      try {
        return (await once(server, "done", { signal: AbortSignal.timeout(60_000) }))[0];
      } finally {
        process.kill(-browser.pid);
        await new Promise((resolve) => setTimeout(resolve, 2000));
      }
    };
    expect(await visit("first")).toEqual({ stepped: "true" });
    const zip = join(temporaryFolder(), "work.zip");
    writeFileAtomically(zip, Uint8Array.from((await visit("second")).zip.split(",")));
    expect((await gradeWork(grader, EXAMPLE, zip)).score).toBe(70);
  },
);

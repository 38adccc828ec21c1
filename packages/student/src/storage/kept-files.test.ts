import "fake-indexeddb/auto";
import fc from "fast-check";
import { afterAll, expect, it, vi } from "vitest";
import { KeptFiles } from "./kept-files.ts";
import { FileStore } from "./file-store.ts";

const STARTER = { "a.ts": "starter" };
const listeners = [];
vi.stubGlobal("addEventListener", (kind, listener) => kind === "focus" && listeners.push(listener));
// Every tab is asleep, and hears of the others only when it gets the focus.
vi.stubGlobal(
  "BroadcastChannel",
  class {
    postMessage() {}
  },
);
afterAll(() => vi.unstubAllGlobals());

let places = 0;
async function openTab(name) {
  const kept = new KeptFiles(name, STARTER);
  await kept.open();
  return Object.assign(kept, { focus: listeners.pop() });
}
const settled = (tabs) =>
  vi.waitFor(() => expect(tabs.every((tab) => tab.writesUnderWay.value === 0)).toBe(true), {
    interval: 1,
  });
const within = (tab) => [
  tab.files.value["a.ts"],
  ...tab.versionsOf("a.ts").map(({ text }) => text),
];

const step = fc.record({
  kind: fc.constantFrom("type", "type", "replace", "focus", "reopen", "wipe", "break", "mend"),
  at: fc.nat(1),
  waits: fc.boolean(),
});

it("never drops text from the screen unasked", () =>
  fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 11, size: "max" }), async (steps) => {
      const name = `place ${places++}`;
      const tabs = [await openTab(name), await openTab(name)];
      /** By tab: the last text that was typed there, and each that something other than typing has replaced. */
      const owed = [[], []];
      for (const [number, { kind, at, waits }] of steps.entries()) {
        const tab = tabs[at];
        const text = `text ${number}`;
        const shown = tab.files.value["a.ts"];
        if (kind === "type") tab.type("a.ts", text);
        if (kind === "replace") tab.write({ "a.ts": text });
        if (kind === "type" || kind === "replace")
          owed[at] = [...owed[at].filter((one) => kind === "replace" || one !== shown), text];
        if (kind === "focus") tab.focus();
        if (kind === "break")
          vi.spyOn(FileStore.prototype, "put").mockRejectedValue(new Error("full"));
        if (kind === "mend") vi.restoreAllMocks();
        if (waits || kind === "wipe" || kind === "reopen") await settled(tabs);
        if (kind === "wipe") await new FileStore(name).clear();
        if (kind === "reopen") {
          tab.focus();
          await settled(tabs);
          // A tab that says it is not saving asks before it closes.
          if (tab.isBroken.value) continue;
          // The starter can always be had again.
          owed[at] = [tab.files.value["a.ts"]].filter((one) => one !== STARTER["a.ts"]);
          tabs[at] = await openTab(name);
        }
        for (const [index, one] of tabs.entries())
          expect(within(one)).toEqual(expect.arrayContaining(owed[index]));
      }
      await settled(tabs);
      for (const [index, one] of tabs.entries())
        expect(within(one)).toEqual(expect.arrayContaining(owed[index]));
      vi.restoreAllMocks();
    }),
    { seed: 26, numRuns: 150 },
  ));

it("opens work as release 0.1.0 stored it", async () => {
  const { createStore, set } = await import("idb-keyval");
  await set("a.ts", { formatVersion: 1, text: "old" }, createStore("bingo-kit:grid", "files"));
  expect((await openTab("bingo-kit:grid")).files.value).toEqual({ "a.ts": "old" });
});

import "fake-indexeddb/auto";
import fc from "fast-check";
import { afterAll, afterEach, expect, it, vi } from "vitest";
import { KeptFiles } from "./kept-files.ts";
import { FileStore } from "./file-store.ts";

const STARTER = { "a.ts": "starter" };
const listeners = [];
vi.stubGlobal("addEventListener", (kind, listener) => kind === "focus" && listeners.push(listener));
/** A tab that is asleep hears of the others only when it gets the focus. */
let areAwake = false;
const channels = [];
vi.stubGlobal(
  "BroadcastChannel",
  class {
    constructor(name) {
      this.name = name;
      channels.push(this);
    }
    postMessage(data) {
      const others = channels.filter((one) => one !== this && one.name === this.name);
      if (areAwake) for (const other of others) other.onmessage({ data });
    }
  },
);
afterEach(() => {
  areAwake = false;
  vi.restoreAllMocks();
});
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
      let owed = [[], []];
      for (const [number, { kind, at, waits }] of steps.entries()) {
        const tab = tabs[at];
        const text = `text ${number}`;
        const shown = tab.files.value["a.ts"];
        // Typing in either tab is free to change the text that it is typed into.
        if (kind === "type") tab.type("a.ts", text);
        if (kind === "replace") tab.write({ "a.ts": text });
        if (kind === "type") owed = owed.map((texts) => texts.filter((one) => one !== shown));
        if (kind === "type" || kind === "replace") owed[at].push(text);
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
        // A tab shows another's text a moment before it has read that tab's versions.
        if (tabs.some((one) => one.writesUnderWay.value > 0)) continue;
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

const act = fc.record({
  kind: fc.constantFrom("line", "line", "slow line", "pastes", "replace"),
  at: fc.nat(1),
});

it("keeps what was replaced through any typing in two tabs", () =>
  fc.assert(
    fc.asyncProperty(fc.boolean(), fc.array(act, { maxLength: 5 }), async (awake, acts) => {
      areAwake = awake;
      let now = Date.now();
      vi.spyOn(Date, "now").mockImplementation(() => now);
      const name = `place ${places++}`;
      const tabs = [await openTab(name), await openTab(name)];
      tabs[0].type("a.ts", "my work");
      await settled(tabs);
      const replaced = [];
      for (const [number, { kind, at }] of [{ kind: "replace", at: 0 }, ...acts].entries()) {
        const tab = tabs[at];
        const before = tab.versionsOf("a.ts");
        if (kind === "replace") {
          replaced.push(tab.files.value["a.ts"]);
          tab.write({ "a.ts": `zip ${number}` });
        }
        for (const key of kind === "replace" ? "" : "let total = 0;") {
          now += kind === "slow line" ? 6 * 60_000 : 100;
          const text = kind === "pastes" ? `${now}${key}`.repeat(20) : tab.files.value["a.ts"];
          tab.type("a.ts", text + key);
          await settled(tabs);
        }
        await settled(tabs);
        if (!awake) continue;
        expect(within(tabs[1 - at])).toEqual(within(tab));
        if (kind === "line") expect(tab.versionsOf("a.ts")).toEqual(before);
      }
      const owed = replaced.filter((text) => text !== STARTER["a.ts"]);
      expect(within(await openTab(name))).toEqual(expect.arrayContaining(owed));
    }),
    { seed: 38, numRuns: 25 },
  ));

it("keeps a text that a paste of the same length took away", async () => {
  const tab = await openTab("pasted");
  tab.write({ "a.ts": "first" });
  tab.write({ "a.ts": "a".repeat(300) });
  tab.type("a.ts", "b".repeat(300));
  expect(within(tab)).toEqual(["b".repeat(300), "first", "a".repeat(300)]);
});

it("displaces no version of release 0.2.0, by typing, replacing or copying", async () => {
  const twelve = (word) => Array.from({ length: 12 }, (_, at) => ({ at, text: `${word} ${at}` }));
  await new FileStore("old").addVersions("a.ts", twelve("named"));
  const tab = await openTab("old");
  await tab.copyUnnamed({ files: {}, versions: new Map([["a.ts", twelve("unnamed")]]) });
  for (const { text } of twelve("zip")) tab.write({ "a.ts": text.repeat(50) });
  for (const { text } of twelve("typed")) tab.type("a.ts", text.repeat(50));
  await settled([tab]);
  const owed = [...twelve("named"), ...twelve("unnamed")].map(({ text }) => text);
  expect(within(await openTab("old"))).toEqual(expect.arrayContaining(owed));
});

it("opens work as release 0.1.0 stored it", async () => {
  const { createStore, set } = await import("idb-keyval");
  await set("a.ts", { formatVersion: 1, text: "old" }, createStore("bingo-kit:grid", "files"));
  expect((await openTab("bingo-kit:grid")).files.value).toEqual({ "a.ts": "old" });
});

import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { temporaryFolder } from "../testing.ts";
import { writeFileAtomically } from "./write.ts";

// Only Windows locks files, so the lock is simulated.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, renameSync: vi.fn(fs.renameSync) };
});

function writeWhileLocked(code, times) {
  for (let time = 0; time < times; time++) {
    renameSync.mockImplementationOnce(() => {
      throw Object.assign(new Error("locked"), { code });
    });
  }
  const folder = temporaryFolder({ "marks.csv": "old" });
  const path = join(folder, "marks.csv");
  const state = () => [readdirSync(folder), readFileSync(path, "utf8")];
  return { write: () => writeFileAtomically(path, "new"), state };
}

it.each(["EPERM", "EBUSY"])("waits out a brief %s", (code) => {
  const { write, state } = writeWhileLocked(code, 2);
  write();
  expect(state()).toEqual([["marks.csv"], "new"]);
});

it("keeps the old file, and names it, when the lock stays", () => {
  const { write, state } = writeWhileLocked("EBUSY", 6);
  expect(write).toThrow("marks.csv: it is open in another program");
  expect(state()).toEqual([["marks.csv"], "old"]);
});

// A small graded class, and ways to mark it at a desk.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { startDesk, type RunningDesk } from "./desk.ts";
import { exampleWith, RIGHT, WRONG } from "./example.ts";
import { runKit } from "./run.ts";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const MARKUP = "</script><img src=x onerror=alert(1)>";
const MANUAL = '"manual": [{ "id": "prose", "file": "src/words.ts", "maxPoints": 10 }], "tasks"';

export async function gradedClass(): Promise<string> {
  const cwd = temporaryFolder({
    "in/a/words.ts": RIGHT,
    "in/b/words.ts": `// ${MARKUP}\n${WRONG}`,
    "in/c/words.ts": RIGHT.replace(/\}\s*$/, ""),
  });
  const assignment = exampleWith([["assignment.json", '"tasks"', MANUAL]]);
  await runKit(["grade-class", assignment, "in", "--out", "out", "--jobs", "1"], { cwd });
  for (const folder of [join(cwd, "in"), assignment]) rmSync(folder, { recursive: true });
  return join(cwd, "out");
}

interface Row {
  id: string;
  work: string;
  total: number | null;
}

interface OpenDesk extends RunningDesk {
  rows: () => Promise<Row[]>;
  give: (id: string, item: string, isOn?: boolean) => Promise<void>;
  totals: () => Promise<Row["total"][]>;
}

export async function openDesk(
  folder: string,
  marker: string,
  ...flags: string[]
): Promise<OpenDesk> {
  const { server, url, post } = await startDesk(folder, marker, ...flags);
  const rows: OpenDesk["rows"] = async () =>
    ((await (await fetch(`${url}view`)).json()) as { all: { rows: Row[] } }).all.rows;
  const give: OpenDesk["give"] = async (id, item, isOn = true) => {
    const [{ work }] = (await rows()).filter((row) => row.id === id);
    expect((await post("save", { kind: "item", id, work, item, isOn })).status).toBe(200);
  };
  const totals: OpenDesk["totals"] = async () => (await rows()).map(({ total }) => total);
  return { server, url, post, rows, give, totals };
}

export const saved = (page: Page): Promise<void> =>
  page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
export const shows = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByText(text).first().waitFor();

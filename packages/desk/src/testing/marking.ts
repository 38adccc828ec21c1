// A small graded class, and ways to mark it at a desk.
import { rmSync } from "node:fs";
import { loadAssignment } from "@bingo-kit/assignment/node";
import type { GraderPool } from "@bingo-kit/grader/node";
import { exampleWith, MARKUP, RIGHT, WRONG } from "@bingo-kit/testing/example";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { serveDesk } from "../server.tsx";
import { BROKEN, Course } from "./course.ts";

const MANUAL = '"manual": [{ "id": "prose", "file": "src/words.ts", "maxPoints": 10 }], "tasks"';

/** The folder of results alone, as a marker has neither the download nor the assignment. */
export async function gradedClass(grader: GraderPool): Promise<string> {
  const folder = exampleWith([["assignment.json", '"tasks"', MANUAL]]);
  const files = {
    "in/a/words.ts": RIGHT,
    "in/b/words.ts": `// ${MARKUP}\n${WRONG}`,
    "in/c/words.ts": BROKEN,
  };
  const course = new Course(grader, files, loadAssignment(folder));
  await course.grade();
  for (const path of [course.path("in"), folder]) rmSync(path, { recursive: true });
  return course.path("out");
}

interface Row {
  id: string;
  work: string;
  total: number | null;
}

export interface OpenDesk {
  url: string;
  post: (route: string, body: object) => Promise<Response>;
  rows: () => Promise<Row[]>;
  give: (id: string, item: string, isOn?: boolean) => Promise<void>;
  totals: () => Promise<Row["total"][]>;
}

/** Speaks to a running desk as its page does. */
export function deskAt(url: string): OpenDesk {
  const post: OpenDesk["post"] = (route, body) =>
    fetch(url + route, { method: "POST", body: JSON.stringify(body) });
  const rows: OpenDesk["rows"] = async () =>
    ((await (await fetch(`${url}view`)).json()) as { all: { rows: Row[] } }).all.rows;
  const give: OpenDesk["give"] = async (id, item, isOn = true) => {
    const [{ work }] = (await rows()).filter((row) => row.id === id);
    const items = isOn ? { give: [item], takeBack: [] } : { give: [], takeBack: [item] };
    expect((await post("save", { kind: "items", id, work, ...items })).status).toBe(200);
  };
  const totals: OpenDesk["totals"] = async () => (await rows()).map(({ total }) => total);
  return { url, post, rows, give, totals };
}

export async function openDesk(
  grader: GraderPool,
  folder: string,
  marker: string,
): Promise<OpenDesk> {
  return deskAt(await serveDesk({ folder, marker }, 0, grader));
}

/** The keys' names, with spaces between them. */
export async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export const saved = (page: Page): Promise<void> =>
  page.getByRole("status").getByText("Saved", { exact: true }).waitFor();
export const shows = (page: Page, text: string | RegExp): Promise<void> =>
  page.getByText(text).first().waitFor();

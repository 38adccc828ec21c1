// The key is held against Node itself, with none of the kit's tracing.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { folderOf } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

function onNode(files, main) {
  const folder = temporaryFolder({ ...files, "question.ts": main });
  const flags = ["--import", import.meta.resolve("tsx"), join(folder, "question.ts")];
  return execFileSync(process.execPath, flags, { cwd: folder, input: "2\n", encoding: "utf8" });
}

function tracedOnNode(files, { asks, spans, file, call }) {
  const text = spans.reduceRight((source, [start, end]) => {
    const part = source.slice(start, end);
    return `${source.slice(0, start)}globalThis.see(${JSON.stringify(part)}, ${part})${source.slice(end)}`;
  }, files[file]);
  const main = `import "./see";\n${call.setup}\nglobalThis.seen = [];\n${call.call};\nconsole.log("\\n" + JSON.stringify(globalThis.seen));`;
  const see = "globalThis.see = (part, value) => (globalThis.seen?.push([part, value]), value);";
  const seen = JSON.parse(
    onNode({ ...files, [file]: text, "see.ts": see }, main)
      .trimEnd()
      .split("\n")
      .at(-1),
  );
  return String({ count: seen.length, part: seen.at(-1)[0], value: seen.at(-1)[1] }[asks]);
}

it.each(["grid", "fields", "objects"])(
  "has a true key for %s",
  { timeout: 300_000 },
  async (id) => {
    const assignment = await loadAssignment(folderOf(id), { publicOnly: true });
    const { right, seeded } = await loadAnswers(folderOf(id), assignment);
    const kinds = [];
    for (const [seed, { files }] of [
      ...right,
      ...seeded.filter((_, at) => at % 25 === 3),
    ].entries()) {
      const statusOf = async (changed, checkId) => {
        const { checks } = await grader.grade(assignment, {
          files: { ...files, ...changed },
          notes: [],
        });
        return checks.find((check) => check.id === checkId).status;
      };
      for (const question of await grader.quiz(assignment, { files, notes: [] }, seed)) {
        const { kind, file, line, answer, planted, checkId, text, code } = question;
        kinds.push(kind);
        if (kind === "trace") {
          expect(tracedOnNode({ ...assignment.starter, ...files }, question), text).toBe(answer);
          continue;
        }
        const [own, changed] = [files[file], planted].map((source) => source.split("\n"));
        expect(changed.with(line - 1, own[line - 1])).toEqual(own);
        expect(answer).toContain(own[line - 1].trim());
        expect(changed[line - 1]).toContain(
          code.find((one) => one.path === file && one.line === line).text.trim(),
        );
        expect(text).not.toContain(`${file}:`);
        expect(await statusOf({ [file]: planted }, checkId), answer).toBe("failed");
      }
    }
    expect(new Set(kinds)).toEqual(new Set(["bug", "trace"]));
  },
);

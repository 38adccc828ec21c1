import { compile } from "@bingo-kit/sandbox";
import { expect, it } from "vitest";
import { Chance } from "./chance.ts";
import { chooseQuestions } from "./quiz.ts";
import { recordQuestion } from "./replay.ts";

const CODE = `const WEIGHTS: number[] = [];
for (let at = 0; at < 20; at++) WEIGHTS.push(at + 1);
function unused(): void {}
export function report(items: number[]): void {
  let total = 0; // a secret
  for (let at = 0; at < items.length; at++) {
    if (items[at] > 4) total += items[at] * WEIGHTS[at];
  }
  console.log(total);
}`.replaceAll("\n", "\r\n");

/** It has only the keys that release 0.2.0 knew. */
function reporting(seed) {
  const chance = new Chance(seed);
  const items = Array.from({ length: 12 }, () => chance.between(1, 9));
  const shown = `const items = [${items.join(", ")}];`;
  const setup = `import { report } from "./src/a";\n${shown}`;
  return { name: "report", needs: [], setup, call: "report(items)", shown };
}

function questionsOn(text, seed) {
  const file = { path: "src/a.ts", text };
  return chooseQuestions(
    {
      files: [file],
      trees: [compile(file).tree],
      askedFor: ["report"],
      checks: [],
      smallCalls: [reporting],
      run: (program, body) => program.run({ seed: 1, onRemark() {} }, body),
    },
    seed,
  );
}

it("prints what the call uses, without comments, and boxes what it asks about", async () => {
  const questions = await questionsOn(CODE, 1);
  expect(new Set(questions.map(({ answer }) => answer)).size).toBe(4);
  expect(questions.map(({ text }) => text).join()).toMatch(
    /had always held .* What does .* print\?/,
  );
  for (const { code, probe, change } of questions) {
    expect(code.map(({ line }) => line)).toEqual([1, 2, 4, 5, 6, 7, 8, 9, 10]);
    expect(JSON.stringify(code)).not.toContain("secret");
    const boxed = code.flatMap(({ text, marks = [] }) =>
      marks.map((m) => text.slice(m.from, m.to)),
    );
    const asked = [change ?? [], probe.spans]
      .flat()
      .map(({ start, end }) => CODE.slice(start, end));
    expect(boxed.sort()).toEqual(asked.sort());
  }
});

it("replays each question to the line that it is about", async () => {
  for (const question of await questionsOn(CODE, 2)) {
    const { planted = CODE, probe, answer } = question;
    const own = [{ path: "src/a.ts", text: planted }];
    const { trace, decidingStep } = await recordQuestion(question, { own, given: [] }, undefined);
    const lastLine = CODE.slice(0, probe.spans.at(0)?.start).split("\n").length;
    expect(trace.steps[decidingStep].site.line).toBe(lastLine);
    if (probe.asks === "count") expect(String(trace.watchedAt.length)).toBe(answer);
    if (probe.asks === "result") expect(trace.output).toBe(`${answer}\n`);
  }
});

it("asks nothing that rests on chance", async () => {
  expect(await questionsOn(CODE.replace("> 4", "> Math.random() * 9"), 1)).toEqual([]);
});

import { printable } from "@bingo-kit/basics";
import { writeFileAtomically } from "@bingo-kit/basics/node";
import { compareDesigns, comparisonPage, formatComparison } from "@bingo-kit/compare";
import { assignmentFolder } from "../assignments.ts";
import { printJson } from "../print.ts";

interface Options {
  games: number;
  seed: number;
  html?: string;
  lab?: string;
  source?: boolean;
  json?: boolean;
}

export async function run({
  games,
  seed,
  html,
  lab,
  source = false,
  json,
}: Options): Promise<void> {
  if (lab !== undefined) {
    const { handoutPage } = await import("@bingo-kit/student");
    writeFileAtomically(lab, await handoutPage(assignmentFolder("lab")));
    if (!json)
      console.log(printable(`Wrote ${lab}. It holds no answer, so students can have it now.`));
    if (html === undefined && !json) return;
  }

  const comparison = compareDesigns(games, seed);
  if (html !== undefined) writeFileAtomically(html, comparisonPage(comparison, source));

  if (json) printJson(comparison);
  else console.log(formatComparison(comparison));
  if (html !== undefined && !json) {
    const caveat = source
      ? "Its listings and diffs come close to answers, so keep it from students until their work is in."
      : "It has no listings or diffs, which --source adds. It carries the designs' code, minified, to play the game.";
    console.log(printable(`\nWrote ${html}. ${caveat}`));
  }
  if (comparison.disagreements > 0) throw new Error("the designs do not agree");
}

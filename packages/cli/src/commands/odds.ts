import { exactOdds, RULES, type RulesName } from "@bingo-kit/core";
import { printJson } from "../print.ts";

const CALLS_PER_ROW = 5;
const CHART_WIDTH = 50;

export function run({ rules, json }: { rules: RulesName; json?: boolean }): void {
  const { mean, within } = exactOdds(RULES[rules]);
  if (json) {
    printJson({ rules, mean, within });
    return;
  }

  console.log(`One card, ${rules} rules: a win takes ${mean.toFixed(4)} calls on average.\n`);
  console.log("calls  chance of a win by then");
  for (let calls = CALLS_PER_ROW; calls < within.length; calls += CALLS_PER_ROW) {
    const percent = `${(within[calls] * 100).toFixed(4)}%`.padStart(9);
    const bar = "█".repeat(Math.round(within[calls] * CHART_WIDTH));
    console.log(`${String(calls).padStart(5)}  ${percent}  ${bar}`.trimEnd());
  }
}

import { describeSize } from "@bingo-kit/ui";
import { CHANGE_IDS, CHANGES } from "./changes.ts";
import type { Comparison, Figures } from "./comparison.ts";

const count = (amount: number): string => amount.toLocaleString("en-US");

/** The header, and then a row for each measure. The terminal and the page both show this. */
export function tableOf({ designs, exactMeanCalls }: Comparison): string[][] {
  const row = (label: string, cell: (figures: Figures) => string): string[] => [
    label,
    ...designs.map(cell),
  ];
  return [
    row("Measure", ({ id }) => id),
    row("Lines of code", ({ linesOfCode }) => count(linesOfCode)),
    row("Branches", ({ branches }) => count(branches)),
    row("Longest function, in lines", ({ longestFunction }) => count(longestFunction)),
    ...CHANGE_IDS.map((id) =>
      row(`${CHANGES[id]}, in lines`, ({ changes: { [id]: size } }) =>
        size ? describeSize(size) : "not measured",
      ),
    ),
    row("Games a second, median", ({ gamesPerSecond }) => count(gamesPerSecond)),
    row("  slowest round", ({ gamesPerSecondRange }) => count(gamesPerSecondRange[0])),
    row("  fastest round", ({ gamesPerSecondRange }) => count(gamesPerSecondRange[1])),
    row("Bytes for each card", ({ bytesPerCard }) => count(bytesPerCard)),
    row(`Mean calls (exact: ${exactMeanCalls.toFixed(3)})`, ({ meanCalls }) =>
      meanCalls.toFixed(3),
    ),
  ];
}

export function describeAgreement({ games, disagreements, rules, seed }: Comparison): string {
  const verdict = disagreements === 0 ? "agree in all" : `DISAGREE in ${count(disagreements)} of`;
  return `The designs ${verdict} ${count(games)} games (${rules} rules, one card, seed ${seed}).`;
}

export function formatComparison(comparison: Comparison): string {
  const table = tableOf(comparison);
  const widthOf = (column: number): number => Math.max(...table.map((row) => row[column].length));
  const lines = table.map((row) =>
    row
      .map((cell, column) =>
        column === 0 ? cell.padEnd(widthOf(0)) : cell.padStart(widthOf(column)),
      )
      .join("   "),
  );
  return [describeAgreement(comparison), "", ...lines].join("\n");
}

// The call that the quiz's tracing questions are about.
import { ALL_CELLS, seededRandom, shuffled, withZeros } from "@bingo-kit/core";
import type { SmallCall } from "@bingo-kit/grader/checks";
import { cardSource, PATTERNS } from "./rules.ts";

function checkingACard(seed: number): SmallCall {
  const random = seededRandom(seed);
  const line = random(3) > 0 ? PATTERNS[random(PATTERNS.length)] : [];
  const card = withZeros(cardSource(seed)(), [
    ...line,
    ...shuffled(ALL_CELLS, random).slice(0, 10),
  ]);
  const rows = card.map(
    (row) => `  [${row.map((number) => String(number).padStart(2)).join(", ")}],`,
  );
  const shown = `const card = [\n${rows.join("\n")}\n];`;
  const setup = `import { checkForWin } from "./src/Bingo";\n${shown}`;
  return { name: "checkForWin", needs: [], setup, call: "checkForWin(card)", shown };
}

export default [checkingACard];

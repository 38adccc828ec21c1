// The call that the quiz's tracing questions are about.
import { ALL_CELLS, seededRandom, shuffled, withZeros } from "@bingo-kit/core";
import type { SmallCall } from "@bingo-kit/grader/checks";
import { FIELDS } from "./names.ts";
import { cardSource } from "./rules.ts";

function checkingACard(seed: number): SmallCall {
  const marks = shuffled(ALL_CELLS, seededRandom(seed)).slice(0, 15);
  const numbers = withZeros(cardSource(seed)(), marks).flat();
  const table = FIELDS.map(
    (field, at) => `${field}=${String(numbers[at]).padEnd(2)}${at % 5 < 4 ? " " : "\n"}`,
  );
  const setters = FIELDS.map((field, at) => `card.set${field}(${numbers[at]});`);
  return {
    name: "gotBingo",
    needs: ["keeps-accessors"],
    setup: `import { BingoCard } from "./src/BingoCard";\nconst card = new BingoCard();\n${setters.join("\n")}`,
    call: "card.gotBingo()",
    shown: `A card's fields are:\n${table.join("").trimEnd()}`,
  };
}

export default [checkingACard];

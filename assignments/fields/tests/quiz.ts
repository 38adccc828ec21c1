// The calls that the quiz's questions are about.
import { ALL_CELLS, seededRandom, shuffled, withZeros, type Card } from "@bingo-kit/core";
import type { SmallCall } from "@bingo-kit/grader/checks";
import { fieldName, FIELDS } from "./names.ts";
import { cardSource, WINS } from "./rules.ts";

const MARKS = 15;
const FIELDS_ASKED = 10;

function onCard(card: Card): Omit<SmallCall, "call"> {
  const numbers = card.flat();
  const table = FIELDS.map(
    (field, at) => `${field}=${String(numbers[at]).padEnd(2)}${at % 5 < 4 ? " " : "\n"}`,
  );
  return {
    name: "gotBingo",
    needs: ["keeps-accessors"],
    // A loop, as 25 statements for each input would take most of the quiz's time to compile.
    setup: `import { BingoCard } from "./src/BingoCard";
const card = new BingoCard();
const numbers = JSON.parse("[${numbers.join(", ")}]");
for (const field of "${FIELDS.join(" ")}".split(" "))
  card["set" + field](numbers.shift());`,
    shown: `The fields of card are:\n${table.join("").trimEnd()}`,
  };
}

function checkingACard(seed: number): SmallCall {
  const marks = shuffled(ALL_CELLS, seededRandom(seed)).slice(0, MARKS);
  const card = withZeros(cardSource(seed)(), marks);
  return { ...onCard(card), call: "card.gotBingo()", obvious: [MARKS] };
}

function playingToAWin(seed: number): SmallCall {
  const random = seededRandom(seed);
  const unmarked = cardSource(seed)();
  const order = shuffled(ALL_CELLS, random);
  const names = order.map(fieldName);
  const fullAt = WINS.map((cells) =>
    Math.max(...cells.map((cell) => names.indexOf(fieldName(cell)))),
  );
  const start = Math.max(Math.min(...fullAt) - 6 - random(3), 0);
  const fields = names.slice(start, start + FIELDS_ASKED);
  const { setup, shown, ...rest } = onCard(withZeros(unmarked, order.slice(0, start)));
  return {
    ...rest,
    setup: `${setup}
function winsAfter(field: string): boolean {
  card["set" + field](0);
  return card.gotBingo();
}`,
    call: `${JSON.stringify(fields)}.find(winsAfter)`,
    shown: `${shown}\nThese fields are set to 0, one by one:\n${fields.join(", ")}`,
    asks: "card.gotBingo() is called after each. After which field does it first give true?",
    obvious: [fields[0], ...fullAt.map((at) => names[at])],
  };
}

// A change to one line of twelve shows on few cards, so that call gets twice as many.
export default [checkingACard, playingToAWin, playingToAWin];

// How the lab plays a card on a student's program. Their playGame marks, and their gotBingo is asked.
import { linesOfZeros, type Card } from "@bingo-kit/core";
import type { Handle, Session } from "@bingo-kit/grader/checks";
import type { Adapter } from "@bingo-kit/student";
import { FIELDS, GET_ALL } from "./tests/names.ts";
import { WINS } from "./tests/rules.ts";

function cardOf(program: Session, numbers: Card): Handle {
  const card = program.load("src/BingoCard.ts").construct("BingoCard");
  card.callEach(FIELDS.map((field, at) => [`set${field}`, [numbers.flat()[at]]]));
  return card;
}

export default {
  patterns: WINS.map((cells) => [...cells]),
  rightResults: (card) => [linesOfZeros(card).length > 0],
  jobs: { store: /^BingoCard$/, mark: /^playGame$/, win: /^gotBingo$/ },
  noHelpers: /^[gs]et.Num\d$/,
  playGame(program, numbers, randomValues) {
    const [bingo, card] = [
      program.load("src/Bingo.ts").getClass("Bingo"),
      cardOf(program, numbers),
    ];
    bingo.set("gameCard", card);
    program.seed(1, randomValues);
    bingo.call("playGame");
    return card.callEach(GET_ALL);
  },
  start(program, numbers, marked) {
    const [card, cells] = [cardOf(program, numbers), numbers.flat()];
    return {
      call(ball) {
        const at = cells.indexOf(ball);
        if (at >= 0) card.call(`set${FIELDS[at]}`, marked[at]);
        const result = card.call("gotBingo");
        return { asked: "card.gotBingo()", result, wins: Boolean(result) };
      },
      marks: () => card.callEach(GET_ALL).map((value, at) => value !== cells[at]),
      state: () => card.read(),
    };
  },
} satisfies Adapter;

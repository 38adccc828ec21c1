// How the lab plays a card on a student's program: through their setters and gotBingo.
import { cellsOf, LINES, linesOfZeros } from "@bingo-kit/core";
import type { Adapter } from "@bingo-kit/lab";
import { FIELDS, GET_ALL } from "./tests/card.ts";

export default {
  patterns: LINES.map(cellsOf),
  rightResults: (card) => [linesOfZeros(card).length > 0],
  jobs: { store: /^BingoCard$/, mark: /^playGame$/, win: /^gotBingo$/ },
  noHelpers: /^[gs]et.Num\d$/,
  start(program, numbers) {
    const card = program.load("src/BingoCard.ts").construct("BingoCard");
    const cells = numbers.flat();
    card.callEach(FIELDS.map((field, at) => [`set${field}`, [cells[at]]]));
    // A field whose name begins with # can be read only through its getter.
    const values = (): unknown[] => {
      const held = card.read() as Record<string, unknown>;
      return card.callEach(GET_ALL).map((got, at) => held[FIELDS[at]] ?? got);
    };
    return {
      call(ball) {
        if (cells.includes(ball)) card.call(`set${FIELDS[cells.indexOf(ball)]}`, 0);
        const result = card.call("gotBingo");
        return { asked: "card.gotBingo()", result, wins: Boolean(result) };
      },
      marks: () => values().map((value) => value === 0),
      state: () =>
        values()
          .map((value, at) => `${FIELDS[at]}=${String(value).padEnd(2)}${at % 5 < 4 ? " " : "\n"}`)
          .join(""),
    };
  },
} satisfies Adapter;

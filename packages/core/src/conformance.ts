import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomCard, type Card } from "./card.ts";
import type { Design, Game, Win } from "./design.ts";
import { cellsOf, describeLine, LINES, type Line } from "./lines.ts";
import { range, seededRandom } from "./random.ts";
import { CENTRE, RULES, type Rules } from "./rules.ts";

const TOP_ROW: Line = { kind: "row", index: 0 };

/** The tests that every design passes, with no exemption for any of them. */
export function describeConformance(design: Design): void {
  describe.each(Object.entries<Rules>(RULES))("under %s rules", (_, rules) => {
    describeLines(design, rules);
    describeGames(design, rules);
  });
}

/** Plays random games in all the designs at once. */
export function describeAgreement(designs: readonly Design[]): void {
  it.each(Object.entries<Rules>(RULES))(
    "has all designs agree after every call, under %s rules",
    (_, rules) => {
      expectAgreement(designs, rules);
    },
  );
}

function describeLines(design: Design, rules: Rules): void {
  const card = randomCard(rules, seededRandom(1));
  const newGame = (): Game => design.createGame(rules, [{ name: "A", cards: [card] }]);

  for (const line of LINES) {
    const counts = rules.lines.includes(line.kind);
    it(`${counts ? "wins" : "does not win"} on the ${describeLine(line)}`, () => {
      const expected = counts ? [{ player: "A", card: 0, lines: [line] }] : [];
      expect(callAll(newGame(), ballsFor(line, card, rules))).toEqual(expected);
    });

    it(`does not win when the ${describeLine(line)} is one short`, () => {
      const balls = ballsFor(line, card, rules);
      for (const index of balls.keys()) {
        expect(callAll(newGame(), balls.toSpliced(index, 1))).toEqual([]);
      }
    });
  }

  it("starts with nothing marked but a free centre", () => {
    const marks = newGame().marks(0, 0);
    expect(marks[CENTRE][CENTRE]).toBe(rules.freeCentre);
    expect(marks.flat().filter(Boolean)).toHaveLength(rules.freeCentre ? 1 : 0);
  });

  it("lists every complete line, in order", () => {
    const lines = LINES.filter(({ kind }) => rules.lines.includes(kind));
    expect(callAll(newGame(), card.flat())).toEqual([{ player: "A", card: 0, lines }]);
  });
}

function describeGames(design: Design, rules: Rules): void {
  const card = randomCard(rules, seededRandom(2));
  const other = randomCard(rules, seededRandom(3));

  it("reports a tie in the players' order, and keeps winners after it", () => {
    const game = design.createGame(rules, [
      { name: "B", cards: [other, card, card] },
      { name: "No cards", cards: [] },
      { name: "A", cards: [card] },
    ]);
    const wins = [
      { player: "B", card: 1, lines: [TOP_ROW] },
      { player: "B", card: 2, lines: [TOP_ROW] },
      { player: "A", card: 0, lines: [TOP_ROW] },
    ];
    expect(callAll(game, card[0])).toEqual(wins);
    expect(game.call(card[1][0])).toEqual(wins);
  });

  it("changes nothing on a repeated call", () => {
    const game = design.createGame(rules, [{ name: "A", cards: [card] }]);
    game.call(card[0][1]);
    const marks = game.marks(0, 0);
    expect(marks[0]).toEqual([false, true, false, false, false]);
    expect(callAll(game, new Array<number>(5).fill(card[0][1]))).toEqual([]);
    expect(game.marks(0, 0)).toEqual(marks);
  });

  it("marks every cell of a repeated number", () => {
    const sameRows = card.map(() => card[0]);
    const game = design.createGame(rules, [{ name: "A", cards: [sameRows] }]);
    game.call(card[0][0]);
    expect(game.marks(0, 0).map((row) => row[0])).toEqual([true, true, true, true, true]);
  });

  it("leaves the caller's card as it was", () => {
    const copy = structuredClone(card);
    callAll(design.createGame(rules, [{ name: "A", cards: [copy] }]), card.flat());
    expect(copy).toEqual(card);
  });
}

function expectAgreement(designs: readonly Design[], rules: Rules): void {
  const ball = fc.integer({ min: 1, max: rules.balls });
  const fiveOf = { minLength: 5, maxLength: 5 };
  const card = rules.columnRanges
    ? fc.nat().map((seed) => randomCard(rules, seededRandom(seed)))
    : fc.array(fc.array(ball, fiveOf), fiveOf);
  const hands = fc.array(fc.array(card, { maxLength: 3 }), { minLength: 1, maxLength: 3 });
  const calls = fc.array(ball, { maxLength: 150, size: "max" });

  const agree = fc.property(hands, calls, (cardsByPlayer, balls) => {
    const players = cardsByPlayer.map((cards, index) => ({ name: `P${index}`, cards }));
    const games = designs.map((design) => design.createGame(rules, players));
    for (const called of balls) {
      const views = games.map((game) => {
        const wins = game.call(called);
        const marks = players.map(({ cards }, player) =>
          range(0, cards.length - 1).map((index) => game.marks(player, index)),
        );
        return JSON.stringify({ wins, marks });
      });
      expect(views).toEqual(views.map(() => views[0]));
    }
  });
  fc.assert(agree, { seed: 75, numRuns: 40 });
}

function ballsFor(line: Line, card: Card, rules: Rules): number[] {
  return cellsOf(line)
    .filter(([row, column]) => !(rules.freeCentre && row === CENTRE && column === CENTRE))
    .map(([row, column]) => card[row][column]);
}

/** What the last call returns. */
function callAll(game: Game, balls: readonly number[]): readonly Win[] | undefined {
  return balls.map((ball) => game.call(ball)).at(-1);
}

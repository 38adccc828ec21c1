// Each reference solution is the stand-alone form of a design package, so the two must agree.
import { randomCard, range, RULES, seededRandom, shuffled } from "@bingo-kit/core";
import { fieldsDesign } from "@bingo-kit/design-fields";
import { gridDesign } from "@bingo-kit/design-grid";
import { objectsDesign } from "@bingo-kit/design-objects";
import { afterEach, expect, it, vi } from "vitest";
import { Bingo as FieldsBingo } from "./fields/src/Bingo.ts";
import { BingoCard } from "./fields/src/BingoCard.ts";
import { checkForWin, playGame } from "./grid/src/Bingo.ts";
import { Bingo } from "./objects/src/Bingo.ts";
import { Card } from "./objects/src/Card.ts";
import { Player } from "./objects/src/Player.ts";

const CLASSIC = RULES["75-ball"];
const SEEDS = range(1, 100);
const solo = (card) => [{ name: "Ada", cards: [card] }];
const zerosOf = (card) => card.map((row) => row.map((cell) => cell === 0));

/** Both references turn a random value into a ball by scaling it. */
function drawInOrder(balls) {
  const values = balls.map((ball) => (ball - 0.5) / 75);
  vi.spyOn(Math, "random").mockImplementation(() => values.shift());
}

afterEach(() => vi.restoreAllMocks());

it("grid stops on the same pick, with the same marks and kind of win", () => {
  vi.spyOn(console, "log").mockImplementation(() => undefined);
  for (const random of SEEDS.map(seededRandom)) {
    const card = randomCard(CLASSIC, random);
    const game = gridDesign.createGame(CLASSIC, solo(card));
    drawInOrder(shuffled(range(1, 75), random));

    const wins = playGame(card).map((ball) => game.call(ball));
    expect(wins.findIndex((won) => won.length > 0)).toBe(wins.length - 1);
    expect(zerosOf(card)).toEqual(game.marks(0, 0));
    expect(["row", "column", "diagonal"][checkForWin(card) - 1]).toBe(wins.at(-1)[0].lines[0].kind);
  }
});

it("fields has the same marks and verdict after each round of 25 balls", () => {
  for (const random of SEEDS.map(seededRandom)) {
    vi.restoreAllMocks();
    const card = (FieldsBingo.gameCard = new BingoCard());
    const numbers = () =>
      range(1, 5).map((row) => [..."bingo"].map((letter) => card[`get${letter}Num${row}`]()));
    const game = fieldsDesign.createGame(CLASSIC, solo(numbers()));
    const balls = shuffled(range(1, 75), random);
    drawInOrder(balls);

    for (const round of [balls.slice(0, 25), balls.slice(25, 50)]) {
      FieldsBingo.playGame();
      const wins = round.map((ball) => game.call(ball)).at(-1);
      expect(zerosOf(numbers())).toEqual(game.marks(0, 0));
      expect(card.gotBingo()).toBe(wins.length > 0);
    }
  }
});

it("objects names the same winners after every call", () => {
  const rules = RULES["90-ball-rows"];
  for (const random of SEEDS.map(seededRandom)) {
    const entries = ["Ada", "Bo"].map((name) => ({
      name,
      cards: [randomCard(rules, random), randomCard(rules, random)],
    }));
    const game = objectsDesign.createGame(rules, entries);
    const toPlayer = ({ name, cards }) =>
      new Player(
        name,
        cards.map((numbers) => new Card(numbers)),
      );
    const bingo = new Bingo(entries.map(toPlayer));

    for (const ball of shuffled(range(1, 90), random)) {
      const winners = new Set(game.call(ball).map(({ player }) => player));
      expect(bingo.play(ball)).toBe([...winners].join(" "));
    }
  }
});

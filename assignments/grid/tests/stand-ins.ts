// What the rules put in the place of an earlier task's function, when a later task fails beside it.
import { drawCard, seededRandom, shuffled, type Card } from "@bingo-kit/core";
import { fail, show, type Context, type Handle, type StandIn } from "@bingo-kit/grader/checks";
import { bingo, withMark } from "./program.ts";
import { BALLS, hasWon, HIGHEST_BALL, markedBy, NO_WIN, winsOn } from "./rules.ts";

const PRINT_CARD: StandIn = {
  name: "printCard",
  task: 2,
  putInPlace(context) {
    bingo(context).stage("printCard", (card) => context.program.print(drawCard(asCard(card))));
  },
};

const CHECK_FOR_WIN: StandIn = {
  name: "checkForWin",
  task: 3,
  putInPlace(context) {
    bingo(context).stage("checkForWin", (card) => winsOn(asCard(card)).at(0) ?? NO_WIN);
  },
};

// These two depend on the game, so `stageGame` puts them in place.
const FILL_CARD: StandIn = { name: "fillCard", task: 1 };
const PLAY_GAME: StandIn = { name: "playGame", task: 4 };

export const USED_BY_PLAY_GAME = [CHECK_FOR_WIN];
export const USED_BY_MAIN = [FILL_CARD, PRINT_CARD, CHECK_FOR_WIN, PLAY_GAME];

interface StagedGame {
  /** The card in bingo.in. */
  inFile: Card;
  /** The balls that come first. The seed gives the order of the rest. */
  first: number[];
  seed: number;
  mark: unknown;
}

/** Tells the stand-ins, if there are any, of the game to come. */
export function stageGame(context: Context, { inFile, first, seed, mark }: StagedGame): void {
  if (context.standIns.includes(FILL_CARD)) {
    const fillCard = (path: unknown): Card =>
      String(path).endsWith("bingo.in") ? inFile : fail(`There is no file ${show(path)}.`);
    bingo(context).stage("fillCard", fillCard);
  }
  if (context.standIns.includes(PLAY_GAME)) {
    const balls = [...new Set([...first, ...shuffled(BALLS, seededRandom(seed))])];
    const playGame = (stored?: Handle): number[] => {
      const card = asCard(stored?.read());
      const last = balls.findIndex((_, index) => hasWon(card, balls.slice(0, index + 1)));
      const picks = balls.slice(0, last + 1);
      withMark(markedBy(card, picks), mark).forEach((cells, row) => stored?.set(`${row}`, cells));
      context.program.print(picks.join(" "));
      return picks;
    };
    bingo(context).stage("playGame", playGame, { getsHandles: true });
  }
}

/** What the program passed, with 0 for every cell that holds no ball. */
function asCard(value: unknown): Card {
  const isFive = (list: unknown): list is unknown[] => Array.isArray(list) && list.length === 5;
  if (!isFive(value) || !value.every(isFive)) fail(`expected a card, got ${show(value)}`);
  return value.map((row) => row.map((cell) => (isBall(cell) ? cell : 0)));
}

function isBall(cell: unknown): cell is number {
  return typeof cell === "number" && cell >= 1 && cell <= HIGHEST_BALL;
}

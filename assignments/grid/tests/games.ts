import {
  drawCard,
  linesOfZeros,
  printedLines,
  quoteOutput,
  range,
  type Card,
} from "@bingo-kit/core";
import { attempt, block, fail, Fault, show, showing, type Context } from "@bingo-kit/grader/checks";
import { bingo, cardSource, isCard, isNumberList, isSameCard, SAMPLE } from "./cards.ts";
import { findChange, FULL_CARD, NO_WIN } from "./wins.ts";

const SHARED_GAMES = 30;
const GAMES_WITH_OUTPUT = 5;
/** A ball that comes up in one game of five is missed by all of these with a chance of 2e-10. */
const GAMES_TO_SEE_EVERY_BALL = 100;
/** A checkForWin that wins too soon makes games short, so more of them are needed. */
const PICKS_TO_SEE_EVERY_BALL = 3500;

interface Game {
  card: Card;
  picks: number[];
  after: unknown;
  output: string;
}

export function gameSeed({ seed }: Context, index: number): number {
  return seed * 100_000 + index;
}

function play(context: Context, card: Card, { withOutput = true } = {}): Game {
  const stored = context.program.store(card);
  return showing(
    () => drawCard(card),
    () => {
      const picks = bingo(context).call("playGame", stored);
      const output = withOutput ? context.program.takeOutput() : "";
      if (!isNumberList(picks) || picks.length === 0)
        fail(`expected playGame to return its picks as an array of numbers, got ${show(picks)}`);
      return { card, picks, after: stored.read(), output };
    },
  );
}

/** Each game is played in a program of its own, so that what one leaves behind spoils no other. */
function playAfresh(context: Context, index: number): Game {
  context.program.restart();
  context.program.seed(gameSeed(context, index));
  const card = index === 0 ? SAMPLE : cardSource(gameSeed(context, index))();
  return play(context, card, { withOutput: index < GAMES_WITH_OUTPUT });
}

function sharedGames(context: Context): Game[] {
  return blamingCheckForWin(context, () =>
    range(0, SHARED_GAMES - 1).map((index) => playAfresh(context, index)),
  );
}

/** A game cannot start or cannot end if checkForWin says the same of every card. */
export function blamingCheckForWin<Result>(context: Context, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof Fault && error.kind !== "endless") throw error;
    context.program.restart();
    const results = attempt(() =>
      bingo(context).callEach([SAMPLE, FULL_CARD].map((card) => ["checkForWin", [card]])),
    );
    if (results && (results[0] !== NO_WIN || results[1] === NO_WIN)) {
      block("Fix task 3 first: a game needs checkForWin to tell an unmarked card from a full one.");
    }
    throw error;
  }
}

function describe({ card, picks }: Game): string {
  return `${drawCard(card)}\npicks: ${picks.join(" ")}`;
}

function markedBy(card: Card, picks: readonly number[]): Card {
  return card.map((row) => row.map((number) => (picks.includes(number) ? 0 : number)));
}

function hasRightMarks({ card, picks, after }: Game): boolean {
  return isSameCard(after, markedBy(card, picks));
}

/** A checkForWin that changes cards spoils the marks, and that is charged to task 3. */
function checkForWinChangesCards(context: Context): boolean {
  return attempt(() => findChange(context)) !== undefined;
}

export function expectMarks(context: Context): void {
  const wrong = context.once(sharedGames).find((game) => !hasRightMarks(game));
  if (!wrong || (!isSameCard(wrong.after, wrong.card) && checkForWinChangesCards(context))) return;
  const after = isCard(wrong.after) ? drawCard(wrong.after) : show(wrong.after);
  fail(
    `${describe(wrong)}\nexpected these picks to be marked, and no other cell, but the card became\n${after}`,
  );
}

function winsAt({ card, picks }: Game, count: number): boolean {
  return linesOfZeros(markedBy(card, picks.slice(0, count))).length > 0;
}

function stopsByTheRules(game: Game): boolean {
  return winsAt(game, game.picks.length) && !winsAt(game, game.picks.length - 1);
}

/** After how many picks the student's own checkForWin first sees a win, or 0 if it never does. */
function firstOwnWin(context: Context, { card, picks }: Game): number {
  const stages = picks.map((_, index) => markedBy(card, picks.slice(0, index + 1)));
  const results = attempt(() =>
    bingo(context).callEach(stages.map((stage) => ["checkForWin", [stage]])),
  );
  return (
    (results ?? stages.map((stage) => linesOfZeros(stage).length)).findIndex(
      (result) => result !== NO_WIN,
    ) + 1
  );
}

export function expectStop(context: Context): void {
  const suspects = context.once(sharedGames).filter((game) => !stopsByTheRules(game));
  if (suspects.length === 0 || checkForWinChangesCards(context)) return;
  blamingCheckForWin(context, () => {
    for (const game of suspects.slice(0, 8)) {
      const [stop, count] = [firstOwnWin(context, game), game.picks.length];
      if (stop === count) continue;
      const truth =
        stop === 0
          ? "the card had not won yet"
          : `the card had won at pick ${stop} (ball ${game.picks[stop - 1]})`;
      fail(`${describe(game)}\nthe game ended after ${count} picks, but ${truth}`);
    }
  });
}

export function diagnoseStop(context: Context): string | undefined {
  const games = context.once(sharedGames).slice(0, GAMES_WITH_OUTPUT);
  const isOneLate = (game: Game): boolean =>
    hasRightMarks(game) &&
    holdsInOrder(game.output, game.picks) &&
    firstOwnWin(context, game) === game.picks.length - 1;
  return games.every(isOneLate) ? "late-stop" : undefined;
}

function repeatIn({ picks }: Game): number | undefined {
  return picks.find((ball, index) => picks.indexOf(ball) < index);
}

export function expectNoRepeats(context: Context): void {
  for (const game of context.once(sharedGames)) {
    const ball = repeatIn(game);
    if (ball !== undefined)
      fail(`picks: ${game.picks.join(" ")}\n${ball} was picked more than once`, {
        mistake: "repeated-pick",
      });
  }
}

/** Whether the numbers appear in the text in this order, with anything between them. */
export function holdsInOrder(text: string, numbers: readonly number[]): boolean {
  let found = 0;
  for (const [digits] of printedLines(text).join("\n").matchAll(/\d+/g)) {
    if (Number(digits) === numbers[found]) found++;
  }
  return found === numbers.length;
}

export function expectPicksPrinted(context: Context): void {
  for (const { picks, output } of context.once(sharedGames).slice(0, GAMES_WITH_OUTPUT)) {
    if (holdsInOrder(output, picks)) continue;
    fail(
      `Looked for the picks that playGame returned, in this order:\n${picks.join(" ")}\n${quoteOutput(output)}`,
    );
  }
}

export function expectEveryBall(context: Context): void {
  const games = [...context.once(sharedGames)];
  const picks = games.flatMap((game) => game.picks);
  const unseen = new Set(range(1, 75));
  for (const ball of picks) unseen.delete(ball);

  while (
    unseen.size > 0 &&
    (games.length < GAMES_TO_SEE_EVERY_BALL || picks.length < PICKS_TO_SEE_EVERY_BALL)
  ) {
    const game = playAfresh(context, games.length);
    games.push(game);
    for (const ball of game.picks) {
      picks.push(ball);
      unseen.delete(ball);
    }
  }

  const stray = picks.find((ball) => !Number.isInteger(ball) || ball < 1 || ball > 75);
  if (stray !== undefined)
    fail(`expected whole numbers from 1 to 75, but one pick was ${stray}`, {
      mistake: "ball-range",
    });
  if (games.every((game) => game.picks[0] === picks[0]))
    fail(`all ${games.length} games began with ball ${picks[0]}, so the balls are not random`);
  if (games.every(({ card, picks }) => picks.every((ball) => card.flat().includes(ball)))) {
    fail(
      `in ${games.length} games every pick was on the card, but the balls that miss it are picks too`,
    );
  }
  if (unseen.size > 0)
    fail(`in ${games.length} games these balls never came up: ${[...unseen].join(" ")}`, {
      mistake: "ball-range",
    });
}

export function expectFurtherGames(context: Context): void {
  // Fails here, and for its own reason, if even a first game cannot be played.
  const worksAlone = context
    .once(sharedGames)
    .every((game) => hasRightMarks(game) && repeatIn(game) === undefined);
  const nextCard = cardSource(context.seed);
  for (const number of range(1, 4)) {
    const game = showing(
      () => `game ${number} in one run of the program`,
      () => play(context, nextCard()),
    );
    if (worksAlone && !(hasRightMarks(game) && repeatIn(game) === undefined)) {
      fail(
        `${describe(game)}\nin game ${number} of one run, these picks and the card's marks do not match`,
        {
          hint: "Is something declared outside playGame, so that it still holds the last game?",
        },
      );
    }
  }
}

// Task 3: playGame. A game is a list of random values, so one game can be played on many cards.
import { drawCard, range, type Card } from "@bingo-kit/core";
import { attempt, block, fail, recall, type Context } from "@bingo-kit/grader/checks";
import { BallWatcher, numbersMarked, TOP_VALUE, type Play } from "./ball-watcher.ts";
import { FIELDS } from "./names.ts";
import { bingoClass, newCard } from "./program.ts";
import { BALLS, COLUMNS, DRAWS, HIGHEST_BALL, isWin, SAMPLE } from "./rules.ts";

export const FIRST_GAMES = 10;
/** A ball that comes up in one game of seven is missed by all of these with a chance of 1e-10. */
const GAMES_TO_SEE_EVERY_BALL = 150;
/** With repeats allowed, 1 game in 14 shows 24 different balls or more, and 1 in 100 shows 25. */
const GAMES_TO_SEE_24 = 260;
const GAMES_TO_SEE_25 = 1600;
/** By chance, under a third of the balls have another at a given distance. In a pattern, nearly all do. */
const SHARE_OF_BALLS_IN_A_PATTERN = 0.85;
/** One ball of 76 comes up in under a third of the games, so what shows in more than this is no ball. */
const MOST_GAMES_WITH_ONE_BALL = 0.75;

/** "For each ball, it sets the field that holds that number to 0, and leaves the other fields alone." */
export function expectMarks(context: Context): void {
  context.once(expectSameCard);
  expectOnlyZeros(context);
  const plays = context.once(playInTwoLayouts).flat();
  if (plays.flatMap(numbersMarked).length === 0)
    failOn(plays[0], `In ${plays.length} calls of playGame, no field of the card became 0.`);

  const mismatch = context.once(mismatches).at(0);
  if (mismatch) {
    const { number, markedIn, unmarkedIn, play } = mismatch;
    failOn(
      play,
      `Ball ${number} seems to have been drawn, but ${unmarkedIn} still holds ${number}.\nWith the same random numbers, ${number} is marked when it is in ${markedIn}, so one of these two fields is handled wrongly.`,
    );
  }
  expectMarksOnOddCards(context, context.once(firstGames));
}

/** "playGame draws exactly 25 balls. Each ball is a new random draw." */
export function expectDrawCount(context: Context): void {
  context.once(expectSameCard);
  const games = context.once(firstGames);
  const most = context.once(followPattern) ? undefined : context.once(mostBallsInAGame);
  if (most === DRAWS) return;

  // Any game will do as the case for the student to run.
  const { call } = new BallWatcher(context).play(0, SAMPLE);
  recall({ ...call, input: () => "many games, each on cards that hold every number between them" });
  if (most === undefined)
    fail(`All games marked numbers in one pattern, such as ${games[0].join(" ")}`, "not-random");
  const seen = most > DRAWS ? `one game marked ${most}` : `no game marked more than ${most}`;
  fail(`Expected ${DRAWS} balls in a game, but ${seen} different numbers.`);
}

/** "Every ball from 1 to 75 must be able to come up, and no other." */
export function expectEveryBall(context: Context): void {
  context.once(expectSameCard);
  if (context.once(followPattern))
    block("this counts once the balls are drawn at random.", "draws-25-balls");
  // A mark tells of a ball outside the range only if fields are marked for their own numbers.
  const areMarksTrue = context.once(mismatches).length === 0;
  if (areMarksTrue && context.once(drawsZero))
    fail("playGame drew the ball 0, but the lowest ball is 1.", "ball-range");

  const unseen = context.once(ballsNeverMarked);
  if (unseen.length > 0)
    fail(`In many games, these numbers were never marked: ${unseen.join(" ")}`);
  if (areMarksTrue && context.once(drawsTooHigh))
    fail(`playGame marked a field that held a number above ${HIGHEST_BALL}.`, "ball-range");
}

/** "playGame uses the card that is already in Bingo.gameCard." */
function expectSameCard(context: Context): void {
  const card = newCard(context);
  const bingo = bingoClass(context);
  bingo.set("gameCard", card);
  bingo.call("playGame");
  if (bingo.get("gameCard") !== card)
    fail(
      "The check put a card in Bingo.gameCard. After playGame, that card was no longer there.",
      "card-replaced",
    );
}

export function expectOnlyZeros(context: Context): void {
  for (const play of context.once(playInTwoLayouts).flat()) {
    const before = play.before.flat();
    for (const [index, now] of play.after.flat().entries()) {
      if (now !== before[index] && now !== 0)
        failOn(play, `expected ${FIELDS[index]} to stay ${before[index]} or become 0, got ${now}`);
    }
  }
}

/** Plays games again on a card that wins early, and on one that has each of its numbers twice. */
export function expectMarksOnOddCards(context: Context, games: number[][]): void {
  const watcher = new BallWatcher(context);
  for (const [game, balls] of games.slice(0, 3).entries()) {
    const ballsFirst = COLUMNS.map((numbers) => [
      ...numbers.filter((number) => balls.includes(number)),
      ...numbers.filter((number) => !balls.includes(number)),
    ]);
    const row = (index: number): number[] => ballsFirst.map((numbers) => numbers[index]);
    const last = COLUMNS[0].length - 1;
    for (const card of [[0, 1, 2, 3, 4].map(row), [0, last, 1, 0, last].map(row)]) {
      const play = watcher.play(game, card);
      const marked = numbersMarked(play);
      const missed = balls.filter((ball) => card.flat().includes(ball) && !marked.includes(ball));
      const extra = marked.filter((number) => !balls.includes(number));
      const elsewhere = "With the same random numbers, on other cards, it";
      if (missed.length > 0)
        failOn(play, `playGame did not mark ${missed.join(" ")}. ${elsewhere} does.`);
      if (extra.length > 0)
        failOn(play, `playGame marked ${extra.join(" ")}. ${elsewhere} does not.`);
    }
  }
}

function failOn({ call, after }: Play, message: string): never {
  recall(call);
  fail(`After playGame, the card is\n${drawCard(after)}\n${message}`);
}

/** For each of five games: its plays on every number, and again with the numbers in other rows. */
function playInTwoLayouts(context: Context): Play[][] {
  const watcher = new BallWatcher(context);
  return range(0, 4).map((game) => {
    // From 1 to 4, as a move of 0 or 5 rows would leave each number where it was.
    const rowsMoved = 1 + (game % 4);
    return [
      ...watcher.playEveryNumber(game, game),
      ...watcher.playEveryNumber(game, game + rowsMoved),
    ];
  });
}

/** A number that one game marks in one field, and not in another. */
interface Mismatch {
  number: number;
  markedIn: string;
  unmarkedIn: string;
  /** The play that left it unmarked. */
  play: Play;
}

/** Cards that have won are left to expectMarksOnOddCards, as a wrong game may have ended there. */
export function mismatches(context: Context): Mismatch[] {
  const fieldWith = (card: Card, number: number): string => FIELDS[card.flat().indexOf(number)];
  return context.once(playInTwoLayouts).flatMap((plays) => {
    const marked = plays.map(numbersMarked);
    return plays.flatMap((play, own) => {
      if (isWin(play.after)) return [];
      return play.before.flat().flatMap((number) => {
        const other = marked.findIndex((numbers) => numbers.includes(number));
        if (other < 0 || marked[own].includes(number)) return [];
        const markedIn = fieldWith(plays[other].before, number);
        return { number, markedIn, unmarkedIn: fieldWith(play.before, number), play };
      });
    });
  });
}

/** Where some field is marked wrongly, each number is tried in three rows, and the majority counts. */
export function watcherFor(context: Context): BallWatcher {
  return new BallWatcher(context, context.once(mismatches).length > 0 ? 3 : 1);
}

/** The different balls of each of the first games. */
function firstGames(context: Context): number[][] {
  const watcher = watcherFor(context);
  return range(0, FIRST_GAMES - 1).map((game) => watcher.ballsIn(game));
}

/** Whether the games are all alike, or nearly every ball has another at one fixed distance. */
function followPattern(context: Context): boolean {
  const games = context.once(firstGames);
  if (!games.every(({ length }) => length > 1 && length <= DRAWS + 1)) return false;
  const areAlike = games.every((balls) => balls.every((ball) => games[0].includes(ball)));
  const pairsAt = (distance: number): number[] =>
    games.flatMap((balls) =>
      balls.filter((ball) => balls.includes(((ball + distance - 1) % HIGHEST_BALL) + 1)),
    );
  const mostPairs = Math.max(...range(1, HIGHEST_BALL - 1).map((step) => pairsAt(step).length));
  return areAlike || mostPairs > SHARE_OF_BALLS_IN_A_PATTERN * games.flat().length;
}

/** A ball may be drawn twice, so only the game with the most different balls shows how many are drawn. */
export function mostBallsInAGame(context: Context): number {
  const counts = context.once(firstGames).map((balls) => balls.length);
  let most = Math.max(...counts);
  // Repeats would make the counts vary.
  if (counts.every((count) => count === most)) return most;
  if (usesUpTheRandomValues(context, most)) return most;

  const watcher = watcherFor(context);
  for (let game = 0; !usesUpTheRandomValues(context, most); game++) {
    const patience = most === DRAWS - 1 ? GAMES_TO_SEE_25 : GAMES_TO_SEE_24;
    if (game >= FIRST_GAMES && (most > DRAWS || game >= patience)) break;
    // Values that are chosen to repeat no ball show most programs' count at once. Where none are
    // chosen, the game is left to chance, as GAMES_TO_SEE_24 and GAMES_TO_SEE_25 assume.
    let values: number[] = [];
    if (game < FIRST_GAMES) values = watcher.pairedValues(game);
    else if (most === DRAWS) values = watcher.spreadValues(game);
    context.program.forgetSteps();
    most = Math.max(most, watcher.ballsIn(game, values).length);
  }
  return most;
}

/**
 * Whether every game takes the same number of random values, and that is a multiple of `balls`.
 * If games take 25 values, or 50, and one marks 25 balls, no value is left for a 26th ball, so the
 * search for a game with more can stop.
 */
export function usesUpTheRandomValues(context: Context, balls: number): boolean {
  const [first, ...others] = context.once(valuesTaken);
  return first > 0 && others.every((count) => count === first) && first % balls === 0;
}

function valuesTaken(context: Context): number[] {
  const watcher = new BallWatcher(context);
  return range(0, 5).map((game) => watcher.valuesTakenBy(game));
}

export function ballsNeverMarked(context: Context): number[] {
  const games = context.once(firstGames);
  const seen = new Set(games.flat());
  if (seen.size === 0) return BALLS;

  // A game of few draws needs more games to show every ball.
  const draws = Math.max(...games.map((balls) => balls.length), DRAWS / 4);
  const patience = (GAMES_TO_SEE_EVERY_BALL * DRAWS) / draws;
  const watcher = watcherFor(context);
  for (let game = FIRST_GAMES; seen.size < BALLS.length && game < patience; game++) {
    for (const ball of watcher.ballsIn(game, [])) seen.add(ball);
  }
  return BALLS.filter((ball) => !seen.has(ball));
}

/** A field that holds -0 equals a ball 0, and marking it changes it to 0. */
function drawsZero(context: Context): boolean {
  const watcher = new BallWatcher(context);
  const card = SAMPLE.map((numbers) => numbers.with(0, -0));
  const marksZero = (game: number, values?: number[]): boolean => {
    const play = attempt(() => watcher.play(game, card, values));
    return play?.after.some(([number]) => Object.is(number, 0)) ?? false;
  };
  const isSeen =
    [0, TOP_VALUE].some((end) => marksZero(0, [end, end])) ||
    range(0, 3).some((game) => marksZero(game));
  if (!isSeen) return false;

  // A right answer may write every field again. That shows in nearly every game, beside real marks.
  const marksNothingElse = context.once(firstGames).flat().length === 0;
  const plainGames = range(1, 20).map((game) => marksZero(game, []));
  return (
    marksNothingElse ||
    plainGames.filter(Boolean).length <= MOST_GAMES_WITH_ONE_BALL * plainGames.length
  );
}

/** A right answer may refuse a card with such numbers, which is fine. */
function drawsTooHigh(context: Context): boolean {
  const watcher = new BallWatcher(context);
  const card = SAMPLE.map((numbers, row) => numbers.with(4, HIGHEST_BALL + 1 + row));
  return range(0, 3).some((game) => {
    const play = attempt(() =>
      watcher.play(game, card, [TOP_VALUE, ...watcher.spreadValues(game)]),
    );
    return play?.after.some((numbers) => numbers[4] === 0);
  });
}

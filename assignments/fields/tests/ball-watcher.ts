// playGame returns nothing, so its balls are found by playing one game again and again, with the same
// random values, on cards that hold every number between them.
// docs/grading.md gives each conclusion's chance of failing a right answer.
import { drawCard, range, seededRandom, shuffled, type Card } from "@bingo-kit/core";
import {
  given,
  lastCall,
  type CaseRecord,
  type Context,
  type Handle,
} from "@bingo-kit/grader/checks";
import { bingoClass, newCard, numbersOn, setterCalls } from "./program.ts";
import { BALLS, COLUMNS, DRAWS, SAMPLE } from "./rules.ts";

/** One call of playGame, on one card. */
export interface Play {
  before: Card;
  after: Card;
  call: CaseRecord;
}

/** The highest value that the checks have Math.random give. */
export const TOP_VALUE = 1 - 2 ** -20;

export class BallWatcher {
  private readonly card: Handle;
  private readonly bingo: Handle;

  /** `layouts` is the number of rows in which `ballsIn` tries each number. */
  constructor(
    private readonly context: Context,
    private readonly layouts = 1,
  ) {
    this.card = newCard(context);
    this.bingo = bingoClass(context);
  }

  /** Math.random gives `firstValues`, and then values that depend only on the game's number. */
  play(game: number, before: Card, firstValues: number[] | Handle = this.spreadValues(game)): Play {
    given(() => drawCard(before));
    this.card.callEach(setterCalls(before));
    this.bingo.set("gameCard", this.card);
    this.context.program.seed(this.seedOf(game), firstValues);
    this.bingo.call("playGame");
    return { before, call: lastCall(), after: numbersOn(this.card) };
  }

  /** Plays on cards that hold every number between them. Each layout has the numbers in other rows. */
  playEveryNumber(game: number, layout: number, firstValues = this.spreadValues(game)): Play[] {
    const stored = this.context.program.store(firstValues);
    return range(0, Math.ceil(COLUMNS[0].length / 5) - 1).map((card) => {
      const indexes = range(0, 4).map((row) => 5 * card + ((row + layout) % 5));
      const rows = indexes.map((index) =>
        COLUMNS.map((numbers) => numbers[index % numbers.length]),
      );
      return this.play(game, rows, stored);
    });
  }

  /** The different balls of a game: the numbers that are marked in most of the layouts. */
  ballsIn(game: number, firstValues = this.spreadValues(game)): number[] {
    const markedByLayout = range(1, this.layouts).map((layout) =>
      this.playEveryNumber(game, game + layout, firstValues).flatMap(numbersMarked),
    );
    return BALLS.filter(
      (ball) => markedByLayout.filter((marked) => marked.includes(ball)).length > this.layouts / 2,
    );
  }

  /** How many random values a game takes, as told by the value that comes after it. */
  valuesTakenBy(game: number): number {
    const { program } = this.context;
    const random = program.load("src/Random.ts").construct("Random");
    this.play(game, SAMPLE);
    const next = random.call("nextInt", 2 ** 30);
    program.seed(this.seedOf(game), this.spreadValues(game));
    return random.callEach(range(0, 8 * DRAWS).map(() => ["nextInt", [2 ** 30]])).indexOf(next);
  }

  /**
   * One value for each ball, in random order, with which the usual program repeats no ball. Chance
   * could give these values too, so they are fair to any other program.
   */
  spreadValues(game: number): number[] {
    const values = BALLS.map((ball) => (ball - 0.5) / BALLS.length);
    const order = shuffled(values, seededRandom(this.seedOf(Math.floor(game / 3))));
    // Three games in a row begin at different thirds, so that every ball comes up soon.
    const start = (game % 3) * DRAWS;
    return [...order.slice(start), ...order.slice(0, start)];
  }

  /** The same for a program that picks a column, and then one of its numbers. */
  pairedValues(game: number): number[] {
    return this.spreadValues(game).flatMap((value) => [value, (value * 5) % 1]);
  }

  private seedOf(game: number): number {
    return this.context.seed * 100_000 + game;
  }
}

export function numbersMarked({ before, after }: Play): number[] {
  const now = after.flat();
  return before.flat().filter((_, index) => now[index] === 0);
}

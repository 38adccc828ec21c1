import {
  ALL_CELLS,
  drawCard,
  range,
  seededRandom,
  shuffled,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import { given, lastCall, type Context, type Handle, type Moment } from "@bingo-kit/grader/checks";
import { bingoClass, FIELDS, mixedUpFields, testCard, type TestCard } from "./card.ts";

type FirstValues = readonly number[] | Handle;

/** One playing of a game on one card. */
export interface Replay {
  before: Card;
  after: Card;
  call: Moment;
}

/** Three cards that hold 1-75 between them. `shift` moves every number that many rows up. */
function coveringCards(shift: number): Card[] {
  return range(0, 2).map((third) =>
    range(0, 4).map((row) =>
      range(0, 4).map((column) => 15 * column + 5 * third + ((row + shift) % 5) + 1),
    ),
  );
}

const COVERING_CARDS = range(0, 4).map(coveringCards);

/** playGame returns nothing, so its balls are found by replaying one game on cards that hold them all. */
export class BallWatcher {
  /** The cells whose accessors are right. */
  private readonly readable: readonly Cell[];
  private readonly card: TestCard;
  private readonly bingo: Handle;

  constructor(private readonly context: Context) {
    const mixedUp = context.once(mixedUpFields);
    this.readable = ALL_CELLS.filter((_, index) => !mixedUp.includes(FIELDS[index]));
    this.card = testCard(context);
    this.bingo = bingoClass(context);
  }

  /** Games with one number are the same game. */
  replay(game: number, before: Card, firstValues: FirstValues): Replay {
    given(() => drawCard(before));
    this.bingo.set("gameCard", this.card.fill(before));
    this.context.program.seed(this.context.seed * 100_000 + game, firstValues);
    this.bingo.call("playGame");
    return { before, call: lastCall(), after: this.card.read() };
  }

  replays(game: number, shift: number, firstValues: FirstValues): Replay[] {
    // Fields with a wrong accessor are not read, so each number must visit the others too.
    const readsAll = this.readable.length === ALL_CELLS.length;
    const cards = readsAll ? COVERING_CARDS[shift % 5] : COVERING_CARDS.flat();
    return cards.map((card) => this.replay(game, card, firstValues));
  }

  /** The different balls of one game. */
  ballsIn(game: number, firstValues: FirstValues): Set<number> {
    return this.ballsOf(this.replays(game, game, firstValues));
  }

  /** The fields that can be read, with what each held before and after. */
  fieldsOf(
    replays: readonly Replay[],
  ): { field: string; ball: number; now: number; replay: Replay }[] {
    return replays.flatMap((replay) =>
      this.readable.map(([row, column]) => ({
        field: FIELDS[row * 5 + column],
        ball: replay.before[row][column],
        now: replay.after[row][column],
        replay,
      })),
    );
  }

  ballsOf(replays: readonly Replay[]): Set<number> {
    const balls = new Set<number>();
    for (const { before, after } of replays) {
      for (const [row, column] of this.readable) {
        if (after[row][column] === 0) balls.add(before[row][column]);
      }
    }
    return balls;
  }

  /**
   * One value from each 75th of the range, in random order. Any sequence is one that Math.random
   * could give, so nothing is assumed. This one just spares most programs from repeating a ball.
   */
  spreadValues(game: number): number[] {
    const values = range(0, 74).map((slot) => (slot + 0.5) / 75);
    return shuffled(values, seededRandom(this.context.seed * 100_000 + game));
  }

  /** The same for a program that picks a column, and then one of its 15 numbers. */
  pairedValues(game: number): number[] {
    return this.spreadValues(game).flatMap((value) => [value, (value * 5) % 1]);
  }
}

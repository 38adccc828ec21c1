import {
  ALL_CELLS,
  drawCard,
  range,
  seededRandom,
  shuffled,
  type Card,
  type Cell,
} from "@bingo-kit/core";
import {
  given,
  lastCall,
  type Context,
  type Handle,
  type CaseRecord,
} from "@bingo-kit/grader/checks";
import { bingoClass, mixedUpFields, testCard, type TestCard } from "./card.ts";
import { FIELDS } from "./names.ts";
import { BALLS, COLUMNS, DRAWS, SAMPLE } from "./rules.ts";

type FirstValues = readonly number[] | Handle;

/** One playing of a game on one card. */
export interface Replay {
  before: Card;
  after: Card;
  call: CaseRecord;
}

/** Cards that hold every ball between them. `shift` moves every number that many rows up. */
function coveringCards(shift: number): Card[] {
  return range(0, Math.ceil(COLUMNS[0].length / 5) - 1).map((card) =>
    range(0, 4).map((row) =>
      COLUMNS.map((numbers) => numbers[(5 * card + ((row + shift) % 5)) % numbers.length]),
    ),
  );
}

const COVERING_CARDS = range(0, 4).map(coveringCards);
const MOST_VALUES = 8 * DRAWS;

/** playGame returns nothing, so its balls are found by replaying one game on cards that hold them all. */
export class BallWatcher {
  /** The cells whose accessors are right. */
  private readonly readable: readonly Cell[];
  private readonly card: TestCard;
  private readonly bingo: Handle;

  /** With `looksEverywhere`, each number visits every row, so that one wrong line misleads no count. */
  constructor(
    private readonly context: Context,
    private readonly looksEverywhere = false,
  ) {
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
    const readsAll = this.readable.length === ALL_CELLS.length && !this.looksEverywhere;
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

  /** The numbers that were marked in most of the places that they visited. */
  ballsOf(replays: readonly Replay[]): Set<number> {
    const votes = new Map<number, number>();
    for (const { before, after } of replays) {
      for (const [row, column] of this.readable) {
        const number = before[row][column];
        votes.set(number, (votes.get(number) ?? 0) + (after[row][column] === 0 ? 1 : -1));
      }
    }
    return new Set(BALLS.filter((ball) => (votes.get(ball) ?? -1) >= 0));
  }

  /** How many random values a game takes, as told by the value that comes after it. */
  valuesTakenBy(game: number, firstValues: number[]): number {
    const { program, seed } = this.context;
    const random = program.load("src/Random.ts").construct("Random");
    this.replay(game, SAMPLE, firstValues);
    const next = random.call("nextInt", 2 ** 30);
    program.seed(seed * 100_000 + game, firstValues);
    return random.callEach(range(0, MOST_VALUES).map(() => ["nextInt", [2 ** 30]])).indexOf(next);
  }

  /**
   * One value for each ball, in random order. Any sequence is one that Math.random could give, so
   * nothing is assumed. This one just spares most programs from repeating a ball.
   */
  spreadValues(game: number): number[] {
    const values = BALLS.map((ball) => (ball - 0.5) / BALLS.length);
    const order = shuffled(
      values,
      seededRandom(this.context.seed * 100_000 + Math.floor(game / 3)),
    );
    // Three games in a row begin at different thirds, so that every ball comes up soon.
    return [...order.splice((game % 3) * DRAWS), ...order];
  }

  /** The same for a program that picks a column, and then one of its numbers. */
  pairedValues(game: number): number[] {
    return this.spreadValues(game).flatMap((value) => [value, (value * 5) % 1]);
  }
}

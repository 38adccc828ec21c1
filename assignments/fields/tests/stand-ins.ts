// What the rules would put in the place of each task's work, so that a later task is judged on its own.
import { drawCard, range, type Card } from "@bingo-kit/core";
import { fail, Handle, passes, type Context, type StandIn } from "@bingo-kit/grader/checks";
import { brokenAccessors } from "./constructor.ts";
import { bingoClass, cardFile, newCard, numbersOn, setterCalls } from "./program.ts";
import { COLUMNS, DRAWS, HIGHEST_BALL, isWin } from "./rules.ts";

/** A card of the student's class, with numbers by the rules, and getters and setters that work. */
export const CONSTRUCTOR: StandIn = {
  name: "BingoCard's constructor, getters and setters",
  task: 1,
  putInPlace(context) {
    const { canBeMade, broken } = context.once(inspectCard);
    replaceCards(context, (makeCard, prototype) => {
      const card = canBeMade ? makeCard() : objectCreate(context, prototype);
      for (const field of broken) {
        card.stage(`get${field}`, () => card.get(field));
        card.stage(`set${field}`, (number: number) => card.set(field, number));
      }
      card.callEach(setterCalls(randomNumbers(context)));
      return card;
    });
  },
};

export const GOT_BINGO: StandIn = {
  name: "gotBingo",
  task: 2,
  putInPlace(context) {
    replaceCards(context, (makeCard) => {
      const card = makeCard();
      card.stage("gotBingo", () => isWin(numbersOn(card)));
      return card;
    });
  },
};

export const PLAY_GAME: StandIn = {
  name: "playGame",
  task: 3,
  putInPlace(context) {
    const makesCard = context.once(playGameMakesCard);
    const bingo = bingoClass(context);
    bingo.stage("playGame", () => {
      if (makesCard) bingo.set("gameCard", newCard(context));
      const card = gameCard(context);
      const balls = nextInts(context, DRAWS, HIGHEST_BALL).map((number) => number + 1);
      const after = numbersOn(card).map((row) =>
        row.map((number) => (balls.includes(number) ? 0 : number)),
      );
      card.callEach(setterCalls(after));
    });
  },
};

export const DETERMINE_WINNER: StandIn = {
  name: "determineWinner",
  task: 4,
  putInPlace(context) {
    const bingo = bingoClass(context);
    bingo.stage("determineWinner", () => {
      const numbers = numbersOn(gameCard(context));
      context.program.print(drawCard(numbers));
      if (isWin(numbers)) bingo.set("totalGamesWon", Number(bingo.get("totalGamesWon")) + 1);
    });
  },
};

/** Looks at the program as written. `aside` puts no stand-ins in place. */
function inspectCard(context: Context): { canBeMade: boolean; broken: string[] } {
  let broken: string[] = [];
  const canBeMade = context.program.aside((program) => passes(() => newCard({ program })));
  if (canBeMade)
    context.program.aside((program) => passes(() => (broken = brokenAccessors({ program }))));
  return { canBeMade, broken };
}

/** Task 3 has charged for that, and main may have come to rely on it. */
function playGameMakesCard(context: Context): boolean {
  return context.program.aside((program) =>
    passes(() => {
      bingoClass({ program }).set("gameCard", undefined);
      bingoClass({ program }).call("playGame");
      gameCard({ program });
    }),
  );
}

/** From now on, `new BingoCard()` gives what `make` does. `makeCard` is what it did before. */
function replaceCards(
  context: Context,
  make: (makeCard: () => Handle, prototype: unknown) => Handle,
): void {
  const cardClass = cardFile(context).getClass("BingoCard");
  const prototype = cardClass.get("prototype");
  const before = context.program.store({ BingoCard: cardClass });
  cardFile(context).stage("BingoCard", () => make(() => before.construct("BingoCard"), prototype));
}

/** The program's Object.create, which gives an object its methods and runs no constructor. */
function objectCreate({ program }: Context, prototype: unknown): Handle {
  return program.store({}).getClass("constructor").keep("create", prototype);
}

function gameCard(context: Pick<Context, "program">): Handle {
  const card = bingoClass(context).get("gameCard");
  return card instanceof Handle ? card : fail("Bingo.gameCard has no card.");
}

function randomNumbers(context: Context): Card {
  const indexes = nextInts(context, 25, COLUMNS[0].length);
  return range(0, 4).map((row) =>
    COLUMNS.map((numbers, column) => numbers[indexes[row * 5 + column]]),
  );
}

/** From the program's own random values, so that a check's lucky game is lucky here too. */
function nextInts({ program }: Context, count: number, bound: number): number[] {
  const random = program.load("src/Random.ts").construct("Random");
  return random.callEach(range(1, count).map(() => ["nextInt", [bound]])) as number[];
}

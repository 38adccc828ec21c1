// Task 4: playGame. The checks share their games: ordinary ones, one that ends on each line, long
// ones (the longest is steered to 71 picks or more), and ones in which Math.random repeats itself.
// Each game starts a fresh program. Only expectNothingKept plays several games on one.
import { drawCard, holdsInOrder, type Card } from "@bingo-kit/core";
import { block, expectEqual, fail, Fault, recall, show } from "@bingo-kit/grader/checks";
import type { Advice, Context } from "@bingo-kit/grader/checks";
import { ballsKeptApart, ballsNeverSeen, signOfPattern } from "./chance.ts";
import { GAMES_TO_SEE_EVERY_BALL, GAMES_TO_SEE_EVERY_PAIR } from "./chance.ts";
import { allGames, play, playAfresh, seedGame, type Game } from "./games.ts";
import { hintForStop } from "./hints/play-game.ts";
import { bingo, isCard, isSameCard } from "./program.ts";
import { BALLS, cardSource, hasWon, markedBy, OUTPUT_RULES, SAMPLE } from "./rules.ts";

/** Says what is wrong with a game, if it breaks the rule. */
type Rule = (game: Game) => string | undefined;

/** Mark each pick on the card that you were given, not on a copy. */
const marksItsPicks: Rule = ({ card, picks, after }) => {
  if (isSameCard(after, markedBy(card, picks))) return undefined;
  const shown = isCard(after) ? drawCard(after) : show(after);
  return `expected just these picks to be marked, but afterwards the card was\n${shown}`;
};

/** Stop as soon as the card has a win. */
const stopsAtFirstWin: Rule = ({ card, picks }) => {
  if (!hasWon(card, picks))
    return `the game ended after ${picks.length} picks, which complete no line`;
  if (!hasWon(card, picks.slice(0, -1))) return undefined;
  const winning = picks.findIndex((_, index) => hasWon(card, picks.slice(0, index + 1)));
  return `in the order in which they were returned, pick ${winning + 1} of ${picks.length} (ball ${picks[winning]}) already completes a line`;
};

/** Never pick the same ball twice in a game. */
const repeatsNoBall: Rule = ({ picks }) => {
  const repeated = picks.find((ball, index) => picks.indexOf(ball) < index);
  return repeated === undefined ? undefined : `${repeated} was picked more than once`;
};

/** Print the picks in order. */
const printsItsPicks: Rule = ({ picks, output }) =>
  holdsInOrder(output, picks)
    ? undefined
    : `Looked for these picks in what playGame printed.\nThe rule: ${OUTPUT_RULES.picks}`;

export function expectMarks(context: Context): void {
  expectRule(marksItsPicks, context.once(allGames));
  refuseFixedPicks(context);
}

export function expectStopAtFirstWin(context: Context): void {
  const games = context.once(allGames);
  expectRule(stopsAtFirstWin, games, hintForStop(games));
}

export function expectNoRepeats(context: Context): void {
  waitForRandomPicks(context);
  expectRule(repeatsNoBall, context.once(allGames), "repeated-pick");
}

export function expectPicksPrinted(context: Context): void {
  expectRule(printsItsPicks, context.once(allGames));
  refuseFixedPicks(context);
}

/** Draw balls with Math.random, whether they are on the card or not. */
export function expectRandom(context: Context): void {
  const sign = context.once(signOfPattern);
  if (sign) failGame(context.once(allGames)[0], sign, "not-random");
}

/** The balls are 1 to 75, and every ball that is left must be able to come up. */
export function expectEveryBall(context: Context): void {
  waitForRandomPicks(context);
  const picks = context.once(allGames).flatMap((game) => game.picks);
  const stray = picks.find((ball) => !BALLS.includes(ball));
  if (stray !== undefined)
    fail(
      `expected whole numbers from 1 to ${BALLS.length}, but one pick was ${stray}`,
      "ball-range",
    );

  const unseen = context.once(ballsNeverSeen);
  if (unseen.length > 0)
    fail(
      `in ${GAMES_TO_SEE_EVERY_BALL} games these balls never came up: ${unseen.join(" ")}`,
      "ball-range",
    );

  const pair = context.once(ballsKeptApart);
  if (pair) fail(`in ${GAMES_TO_SEE_EVERY_PAIR} games, ${pair.join(" and ")} never both came up`);
}

/** Keep nothing from one game to the next: playGame may be called again with a new card. */
export function expectNothingKept(context: Context): void {
  refuseFixedPicks(context);
  // A rule that first games break has been charged for already.
  const rules = [marksItsPicks, stopsAtFirstWin, repeatsNoBall, printsItsPicks].filter(
    (rule) => !context.once(allGames).some(rule),
  );
  const nextCard = cardSource(context.seed);
  const [firstGame] = context.once(allGames);
  seedGame(context, 0);
  const firstPicks = bingo(context).keep("playGame", SAMPLE);
  const asReturned = firstPicks.read();

  // The second game is offered the balls that the first has just used, beginning with its last.
  const offered = firstGame.picks.filter((pick) => BALLS.includes(pick)).toReversed();
  seedGame(context, 1, offered);
  const second = playAgain(context, nextCard());
  const third = playAgain(context, nextCard());
  for (const game of [second, third]) {
    const flaw = rules.map((rule) => rule(game)).find(Boolean);
    if (flaw)
      failGame(
        game,
        `${flaw}\nThis was a later game of one program. First games keep this rule.`,
        "leftover-picks",
      );
  }
  const what = "the first game's picks, after two more games";
  expectEqual(what, firstPicks.read(), asReturned, "leftover-picks");

  // A program that still skips the first game's balls can keep every rule above. It shows in that
  // it picks the offered balls in a first game, and not in a second with the same random values.
  const takesOffer = ({ picks }: Game): boolean =>
    picks.slice(0, 10).join() === offered.slice(0, 10).join();
  const asFirst = playAfresh(context, 1, second.card, offered);
  if (takesOffer(asFirst) && !takesOffer(second)) {
    const difference = `This was a second game. In a first, the same random values give ${asFirst.picks.join(" ")}`;
    failGame(second, difference, "leftover-picks");
  }
}

function playAgain(context: Context, card: Card): Game {
  try {
    return play(context, card);
  } catch (error) {
    if (!(error instanceof Fault) || error.owner !== "program") throw error;
    const places = [...error.places];
    fail(`A first game ends, but in a later one ${error.message}`, {
      mistake: "leftover-picks",
      places,
    });
  }
}

/** One fixed list of picks keeps some rules without playing a game, and earns nothing by that. */
function refuseFixedPicks(context: Context): void {
  const lists = new Set(context.once(allGames).map(({ picks }) => picks.join()));
  if (lists.size === 1) block("This counts once the picks differ from game to game.");
}

function waitForRandomPicks(context: Context): void {
  if (context.once(signOfPattern))
    block("this counts once the balls are drawn at random.", "draws-at-random");
}

function expectRule(rule: Rule, games: Game[], advice?: Advice): void {
  for (const game of games) {
    const flaw = rule(game);
    if (flaw) failGame(game, flaw, advice);
  }
}

/** Fails with this game's card, picks and output. */
function failGame({ picks, call }: Game, flaw: string, advice?: Advice): never {
  recall(call);
  fail(`playGame returned ${picks.join(" ")}\n${flaw}`, advice);
}

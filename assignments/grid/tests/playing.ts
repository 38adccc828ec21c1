// What a game does with its picks: marking, stopping and printing.
import { drawCard, holdsInOrder, range } from "@bingo-kit/core";
import { expectEqual, fail, passes, show, type Context } from "@bingo-kit/grader/checks";
import { randomGames } from "./draws.ts";
import {
  allGames,
  cardOf,
  failGame,
  freeGames,
  gameSeed,
  play,
  playAfresh,
  startGame,
  valueFor,
  type Game,
} from "./games.ts";
import { bingo, isCard, isSameCard } from "./program.ts";
import { BALLS, cardSource, markedBy, PATTERNS, SAMPLE, winsOn } from "./rules.ts";
import { answersFor } from "./wins.ts";

function hasRightMarks({ card, picks, after }: Game): boolean {
  return isSameCard(after, markedBy(card, picks));
}

function hasRepeat({ picks }: Game): boolean {
  return new Set(picks).size < picks.length;
}

function stopsAtWin({ card, picks }: Pick<Game, "card" | "picks">): boolean {
  const hasWon = (some: number[]): boolean => winsOn(markedBy(card, some)).length > 0;
  return hasWon(picks) && !hasWon(picks.slice(0, -1));
}

function sortsPicks(context: Context): boolean {
  return context.once(freeGames).every(({ picks }) => {
    const orders = [picks.toSorted(), picks.toSorted((a, b) => a - b)];
    return picks.length > 2 && orders.some((sorted) => sorted.join() === picks.join());
  });
}

export function expectMarks(context: Context): void {
  const wrong = context.once(allGames).find((game) => !hasRightMarks(game));
  if (!wrong) return;
  const after = isCard(wrong.after) ? drawCard(wrong.after) : show(wrong.after);
  failGame(wrong, `expected just these picks to be marked, but the card became\n${after}`);
}

/** After how many picks the card first wins, by the rules and by the student's checkForWin. -1 for never. */
function firstWins(context: Context, { card, picks }: Game): number[] {
  if (stopsAtWin({ card, picks })) return [picks.length];
  const stages = range(0, picks.length).map((count) => markedBy(card, picks.slice(0, count)));
  const firsts = [stages.findIndex((stage) => winsOn(stage).length > 0)];
  startGame(context, 0);
  passes(() => {
    const own = answersFor(context, stages);
    firsts.push(own.findIndex((answer) => answer !== own[0]));
  });
  return firsts;
}

export function expectStop(context: Context): void {
  const all = context.once(allGames);
  // A loop of 75 turns that repeats balls can end without a win, which is the repeats' doing.
  const isCutOff = (game: Game): boolean => hasRepeat(game) && game.picks.length === BALLS.length;
  const games = all.every(isCutOff) ? all : all.filter((game) => !isCutOff(game));
  const wrong = games.find((game) => !firstWins(context, game).includes(game.picks.length));
  if (!wrong) return;

  const hint = "sort rearranges the array itself. Does the list that you return keep its order?";
  if (sortsPicks(context))
    failGame(wrong, "the picks are sorted, not in the order drawn", { hint });
  const isOneLate = (game: Game): boolean =>
    firstWins(context, game).includes(game.picks.length - 1);
  const mistake = games.every(isOneLate) && games.some(hasRightMarks) ? "late-stop" : undefined;
  const [stop] = firstWins(context, wrong).slice(-1);
  const truth = stop < 0 ? "not won yet" : `won at pick ${stop} (ball ${wrong.picks[stop - 1]})`;
  failGame(wrong, `the game took ${wrong.picks.length} picks, but the card had ${truth}`, mistake);
}

export function expectPicksPrinted(context: Context): void {
  // Sorting has been charged already.
  const isSorted = sortsPicks(context);
  for (const game of variedGames(context)) {
    const runs = isSorted ? game.picks.map((ball) => [ball]) : [game.picks];
    if (runs.every((balls) => holdsInOrder(game.output, balls))) continue;
    failGame(game, "Looked for these picks in the output, in this order.");
  }
}

/** One fixed list of picks has been neither printed nor kept by a game. */
function variedGames(context: Context): Game[] {
  const games = context.once(allGames);
  return new Set(games.map(({ picks }) => picks.join())).size > 1 ? games : randomGames(context);
}

/** A later game may have only the flaws that a first game has too. */
export function expectFurtherGames(context: Context): void {
  const flaws: ((game: Game) => boolean)[] = [
    hasRepeat,
    (game) => !hasRightMarks(game),
    (game) => !stopsAtWin(game),
    ({ output, picks }) => !holdsInOrder(output, picks),
  ];
  const firstGames = variedGames(context);
  const newFlaws = flaws.filter((flaw) => !firstGames.some(flaw));
  const nextCard = cardSource(context.seed);
  startGame(context, 0);
  const first = bingo(context).keep("playGame", SAMPLE);
  const picks = first.read() as number[];
  for (const number of range(2, 3)) {
    const works = passes(() => {
      const game = play(context, nextCard());
      if (newFlaws.some((flaw) => flaw(game))) fail("");
    });
    if (!works) fail(`a first game works, but not game ${number}`, "leftover-picks");
  }
  expectEqual(
    "the first game's picks, after two more games",
    first.read(),
    picks,
    "leftover-picks",
  );
  expectLastBallForgotten(context, picks);
}

/** A pool that is shuffled again may make other picks of the same random values, but then it does so at once. */
function expectLastBallForgotten(context: Context, picks: number[]): void {
  const card = cardOf(picks, PATTERNS[0]);
  const playAgain = (firstValues: number[]): Game => {
    context.program.seed(gameSeed(context, 0), firstValues);
    return play(context, card);
  };
  const first = playAfresh(context, 0, card).picks;
  const values = first.slice(-1).map(valueFor);
  const steered = playAgain(values);
  const asFirstGame = playAfresh(context, 0, card, values).picks;
  if (steered.picks.join() === asFirstGame.join()) return;
  playAfresh(context, 0, card);
  if (playAgain([]).picks.join() === first.join())
    failGame(
      steered,
      `as a first game, the same random values give ${asFirstGame.join(" ")}`,
      "leftover-picks",
    );
}

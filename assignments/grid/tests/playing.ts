// What a game does with its picks: marking, stopping and printing.
import { drawCard, holdsInOrder, range } from "@bingo-kit/core";
import { attempt, fail, passes, show, type Context } from "@bingo-kit/grader/checks";
import { failGame, GAMES_WITH_OUTPUT, play, sharedGames, startGame, type Game } from "./games.ts";
import { bingo, isCard, isSameCard } from "./program.ts";
import { BALLS, cardSource, markedBy, winsOn } from "./rules.ts";

function hasRightMarks({ card, picks, after }: Game): boolean {
  return isSameCard(after, markedBy(card, picks));
}

function hasRepeat({ picks }: Game): boolean {
  return new Set(picks).size < picks.length;
}

function sortsPicks(context: Context): boolean {
  return context.once(sharedGames).every(({ picks }) => {
    const orders = [picks.toSorted(), picks.toSorted((a, b) => a - b)];
    return picks.length > 2 && orders.some((sorted) => sorted.join() === picks.join());
  });
}

export function expectMarks(context: Context): void {
  const wrong = context.once(sharedGames).find((game) => !hasRightMarks(game));
  if (!wrong) return;
  const after = isCard(wrong.after) ? drawCard(wrong.after) : show(wrong.after);
  failGame(wrong, `expected just these picks to be marked, but the card became\n${after}`);
}

/** After how many picks the card first wins, by the rules and by the student's checkForWin. -1 for never. */
function firstWins(context: Context, { card, picks }: Game): number[] {
  const stages = range(0, picks.length).map((count) => markedBy(card, picks.slice(0, count)));
  const byRules = stages.findIndex((stage) => winsOn(stage).length > 0);
  if (byRules === picks.length) return [byRules];
  startGame(context, 0);
  const own = attempt(() => stages.map((stage) => bingo(context).call("checkForWin", stage)));
  return own ? [byRules, own.findIndex((result) => result !== own[0])] : [byRules];
}

export function expectStop(context: Context): void {
  const all = context.once(sharedGames);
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
  for (const game of context.once(sharedGames).slice(0, GAMES_WITH_OUTPUT)) {
    // Sorting has been charged already.
    const runs = sortsPicks(context) ? game.picks.map((ball) => [ball]) : [game.picks];
    if (runs.every((balls) => holdsInOrder(game.output, balls))) continue;
    failGame(game, "Looked for these picks in the output, in this order.");
  }
}

/** A later game may have only the flaws that a first game has too. */
export function expectFurtherGames(context: Context): void {
  const flaws = [hasRepeat, (game: Game) => !hasRightMarks(game)];
  const newFlaws = flaws.filter((flaw) => !context.once(sharedGames).some(flaw));
  const nextCard = cardSource(context.seed);
  startGame(context, 0);
  for (const number of range(1, 4)) {
    const works = passes(() => {
      const game = play(context, nextCard());
      if (newFlaws.some((flaw) => flaw(game))) fail("");
    });
    if (!works && number > 1) fail(`a first game works, but not game ${number}`, "leftover-picks");
  }
}

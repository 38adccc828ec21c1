// What a game does with its picks: marking, stopping and printing.
import { drawCard, holdsInOrder, quoteOutput, range } from "@bingo-kit/core";
import { attempt, fail, passes, show, type Context } from "@bingo-kit/grader/checks";
import { GAMES_WITH_OUTPUT, play, sharedGames, startGame, type Game } from "./games.ts";
import { bingo, isCard, isSameCard } from "./program.ts";
import { BALLS, cardSource, markedBy, winsOn } from "./rules.ts";

function describe({ card, picks }: Game): string {
  return `${drawCard(card)}\npicks: ${picks.join(" ")}`;
}

function hasRightMarks({ card, picks, after }: Game): boolean {
  return isSameCard(after, markedBy(card, picks));
}

function hasRepeat({ picks }: Game): boolean {
  return new Set(picks).size < picks.length;
}

function areSorted(games: Game[]): boolean {
  return games.every(({ picks }) =>
    [picks.toSorted(), picks.toSorted((a, b) => a - b)].some(
      (sorted) => sorted.join() === picks.join(),
    ),
  );
}

export function expectMarks(context: Context): void {
  const wrong = context.once(sharedGames).find((game) => !hasRightMarks(game));
  if (!wrong) return;
  const after = isCard(wrong.after) ? drawCard(wrong.after) : show(wrong.after);
  fail(
    `${describe(wrong)}\nexpected these picks to be marked, and no other cell, but the card became\n${after}`,
  );
}

/** After how many picks the card first wins, by the rules and then by the student's checkForWin. 0 for never. */
function firstWins(context: Context, { card, picks }: Game): number[] {
  const stages = range(0, picks.length).map((count) => markedBy(card, picks.slice(0, count)));
  const byRules = Math.max(
    stages.findIndex((stage) => winsOn(stage).length > 0),
    0,
  );
  if (byRules === picks.length) return [byRules];
  startGame(context, 0);
  const own = attempt(() =>
    bingo(context).callEach(stages.map((stage) => ["checkForWin", [stage]])),
  );
  return own
    ? [
        byRules,
        Math.max(
          own.findIndex((result) => result !== own[0]),
          0,
        ),
      ]
    : [byRules];
}

export function expectStop(context: Context): void {
  // A loop of 75 turns that repeats balls can end without a win, which is the repeats' doing.
  const games = context
    .once(sharedGames)
    .filter((game) => !hasRepeat(game) || game.picks.length !== BALLS.length);
  const wins = (games.length > 0 ? games : context.once(sharedGames)).map((game) => ({
    game,
    counts: firstWins(context, game),
  }));
  const wrong = wins.find(({ game, counts }) => !counts.includes(game.picks.length));
  if (!wrong) return;

  const { game, counts } = wrong;
  if (game.picks.length > 5 && areSorted(wins.map((win) => win.game))) {
    fail(`${describe(game)}\nthe picks are sorted, and not in the order drawn`, {
      hint: "sort rearranges the array itself. Does the list that you return keep the order of the draws?",
    });
  }
  const stop = counts[counts.length - 1];
  const truth =
    stop === 0
      ? "the card had not won yet"
      : `the card had won at pick ${stop} (ball ${game.picks[stop - 1]})`;
  const isOneLate = wins.every((win) => win.counts.includes(win.game.picks.length - 1));
  fail(`${describe(game)}\nthe game ended after ${game.picks.length} picks, but ${truth}`, {
    mistake:
      isOneLate && stop > 0 && wins.some((win) => hasRightMarks(win.game))
        ? "late-stop"
        : undefined,
  });
}

export function expectPicksPrinted(context: Context): void {
  const games = context.once(sharedGames);
  for (const { picks, output } of games.slice(0, GAMES_WITH_OUTPUT)) {
    const isPrinted = areSorted(games)
      ? picks.every((ball) => holdsInOrder(output, [ball]))
      : holdsInOrder(output, picks);
    if (isPrinted) continue;
    fail(
      `Looked for the picks that playGame returned, in this order:\n${picks.join(" ")}\n${quoteOutput(output)}`,
    );
  }
}

/** A later game may have only the faults that a first game has too. */
export function expectFurtherGames(context: Context): void {
  const firstGames = context.once(sharedGames);
  const flaws = [hasRepeat, (game: Game) => !hasRightMarks(game)].filter(
    (flaw) => !firstGames.some(flaw),
  );
  const nextCard = cardSource(context.seed);
  startGame(context, 0);
  for (const number of range(1, 4)) {
    const works = passes(() => {
      const game = play(context, nextCard());
      if (flaws.some((flaw) => flaw(game))) fail(describe(game));
    });
    if (works || number === 1) continue;
    fail(
      `playGame works when the program has just started, but game ${number} of one run does not`,
      {
        mistake: "leftover-picks",
      },
    );
  }
}

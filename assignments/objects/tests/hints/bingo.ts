// Names the mistake behind a failed check of task 3. Nothing here changes a score.
import type { Context } from "@bingo-kit/grader/checks";
import { freshGame, playersWith, withoutStraySpaces } from "../bingo.ts";
import { Dealer } from "../dealer.ts";

/** Three players win together. */
export function diagnoseListing(context: Context): string | undefined {
  const [card] = new Dealer(context).plainCards;
  const game = freshGame(context, playersWith([card, card, card], ["Zed", "Ada", "Kim"]));
  const result = withoutStraySpaces(game.playUntilNamed(card.flat()));
  if (result === "ZedAdaKim") return "no-separator";
  return result === "Zed" ? "first-winner-only" : undefined;
}

/** One player wins on two cards, and play goes on. */
export function diagnoseRepeats(context: Context): string | undefined {
  const [card] = new Dealer(context).plainCards;
  const game = freshGame(context, [{ name: "Ada", cards: [card, card] }]);
  const isRepeated = card.flat().some((number) => game.namesIn(game.play(number)).length > 1);
  return isRepeated ? "names-repeated" : undefined;
}

import type { Design, Win } from "@bingo-kit/core";
import { BingoCard } from "./bingo-card.ts";

/** The state is one list of cards for each player. */
export const fieldsDesign: Design<BingoCard[][]> = {
  id: "fields",

  createGame(rules, players) {
    const hands = players.map(({ cards }) => cards.map((card) => new BingoCard(card, rules)));
    return {
      state: hands,

      call(ball) {
        const wins: Win[] = [];
        for (const [player, hand] of hands.entries()) {
          for (const [card, bingoCard] of hand.entries()) {
            bingoCard.mark(ball);
            const lines = bingoCard
              .completeLines()
              .filter(({ kind }) => rules.lines.includes(kind));
            if (lines.length > 0) {
              wins.push({ player: players[player].name, card, lines });
            }
          }
        }
        return wins;
      },

      marks(player, card) {
        return hands[player][card].marks();
      },
    };
  },
};

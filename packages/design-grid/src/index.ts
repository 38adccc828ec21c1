import type { Design, Win } from "@bingo-kit/core";
import { createGrid, mark, MARKED, winningLines, type Grid } from "./grid.ts";

export { lineSums } from "./grid.ts";

/** The state is one list of grids for each player. */
export const gridDesign: Design<Grid[][]> = {
  id: "grid",

  createGame(rules, players) {
    const grids = players.map(({ cards }) => cards.map((card) => createGrid(card, rules)));
    return {
      state: grids,

      call(ball) {
        const wins: Win[] = [];
        for (let player = 0; player < grids.length; player++) {
          for (let card = 0; card < grids[player].length; card++) {
            mark(grids[player][card], ball);
            const lines = winningLines(grids[player][card], rules);
            if (lines.length > 0) {
              wins.push({ player: players[player].name, card, lines });
            }
          }
        }
        return wins;
      },

      marks(player, card) {
        return grids[player][card].map((row) => row.map((cell) => cell === MARKED));
      },
    };
  },
};

import { CROWDED_MISSES } from "@bingo-kit/core";
import type { Check } from "@bingo-kit/grader/checks";
import { diagnoseCard, expectMarked, expectOwnMarks } from "./card.ts";
import { expectEveryoneMarked, expectGame } from "./game.ts";
import { dealCards, numbersAt } from "./objects.ts";
import { expectWinner } from "./player.ts";

const CARD = ["gives-its-numbers", "marks-a-number"];
const PLAYER = [...CARD, "keeps-name-and-cards", "marks-all-cards", "wins-on-any-row"];

export default [
  {
    id: "marks-every-copy",
    task: 1,
    title: "markNumber marks every cell of a repeated number",
    points: 4,
    needs: CARD,
    run(context) {
      const [numbers] = dealCards(context);
      const repeated = numbers.map((row, index) =>
        index % 2 === 0 ? row.with(0, 90).with(3, 90) : row.with(2, 1),
      );
      expectMarked(context, repeated, [90]);
      expectMarked(context, repeated, [1]);
    },
    diagnose: diagnoseCard,
  },
  {
    id: "keeps-its-own-marks",
    task: 1,
    title: "marks stay, and belong to one card",
    points: 4,
    needs: CARD,
    run(context) {
      const [numbers, others] = dealCards(context);
      expectMarked(context, numbers, [numbers[1][2], others[0][0], numbers[1][2], numbers[4][0]]);
      expectMarked(context, numbers, [...others.flat(), ...numbers.flat()]);
      expectOwnMarks(context, numbers);
    },
    diagnose: diagnoseCard,
  },
  {
    id: "judges-each-card",
    task: 2,
    title: "isWinner judges each card, and each row, on its own",
    points: 6,
    needs: PLAYER,
    run(context) {
      const cards = dealCards(context);
      const [a, b, c] = cards;
      const games = [
        ...cards.map((card) => card[1]),
        [...a[2].slice(0, 3), ...b[2].slice(3)],
        [...a[4].slice(2), ...b[0].slice(0, 2)],
        [...a[0].slice(1), ...a[4].slice(1), ...b[0].slice(1), ...c[3]],
        [...numbersAt(b, CROWDED_MISSES[0]), ...b[3]],
        numbersAt(a, CROWDED_MISSES[CROWDED_MISSES.length - 1]),
      ];
      for (const calls of games) expectWinner(context, { cards, calls });
    },
  },
  {
    id: "marks-for-everyone",
    task: 3,
    title: "play marks the number for every player",
    points: 4,
    needs: [...PLAYER, "names-the-winner"],
    run: expectEveryoneMarked,
  },
  {
    id: "names-a-player-once",
    task: 3,
    title: "a player with two winning cards is named once",
    points: 4,
    needs: [...PLAYER, "names-the-winner"],
    run(context) {
      const [a, b] = dealCards(context);
      expectGame(context, { players: { Ada: [a, a], Bo: [b] }, calls: a[2] });
      expectGame(context, { players: { Ada: [b], Bo: [b, a] }, calls: a[2] });
    },
  },
  {
    id: "tells-names-apart",
    task: 3,
    title: "a name inside another name is still given",
    points: 3,
    needs: [...PLAYER, "names-the-winner"],
    run(context) {
      const [a] = dealCards(context);
      expectGame(context, { players: { Player10: [a], Player1: [a] }, calls: a[2] });
      expectGame(context, { players: { MaryAnn: [a], Ann: [a], Anna: [a] }, calls: a[2] });
    },
  },
] satisfies Check[];

import type { Design } from "@bingo-kit/core";
import { Bingo } from "./bingo.ts";
import { Card } from "./card.ts";
import { Player } from "./player.ts";

export const objectsDesign: Design<Bingo> = {
  id: "objects",

  createGame(rules, entries) {
    const players = entries.map(({ name, cards }) => {
      const hand = cards.map((numbers) => new Card(numbers, rules));
      return new Player(name, hand);
    });
    const bingo = new Bingo(rules, players);
    return {
      state: bingo,
      call: (ball) => bingo.play(ball),
      marks: (player, card) => bingo.getMarks(player, card),
    };
  },
};

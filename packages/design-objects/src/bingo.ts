import type { Marks, Rules, Win } from "@bingo-kit/core";
import type { Player } from "./player.ts";

export class Bingo {
  private readonly rules: Rules;
  private readonly players: readonly Player[];

  constructor(rules: Rules, players: readonly Player[]) {
    this.rules = rules;
    this.players = players;
  }

  play(ball: number): Win[] {
    for (const player of this.players) {
      player.markNumber(ball);
    }
    return this.players.flatMap((player) => player.wins(this.rules));
  }

  getMarks(player: number, card: number): Marks {
    return this.players[player].getMarks(card);
  }
}

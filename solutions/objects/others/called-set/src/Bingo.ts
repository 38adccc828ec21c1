import type { Player } from "./Player.js";

export class Bingo {
  readonly #players: Player[];

  constructor(players: Player[]) {
    this.#players = players;
  }

  play(number: number): string {
    this.#players.forEach((player) => player.markNumber(number));
    return this.#players
      .filter((player) => player.isWinner())
      .map((player) => player.getName())
      .join(" ");
  }
}

import { Player } from "./Player.ts";

export class Bingo {
  constructor(readonly players: Player[]) {}

  play = (number: number): string =>
    this.players.reduce((names, player) => {
      player.markNumber(number);
      if (!player.isWinner()) return names;
      return names === "" ? player.name : `${names} ${player.name}`;
    }, "");
}

import { Player } from "./Player";

export class Bingo {
  public players: Player[];
  public result = "";

  public constructor(players: Player[]) {
    this.players = players;
  }

  public play(number: number): string {
    console.log("calling", number);
    this.result = "";
    for (const player of this.players) {
      player.markNumber(number);
      if (player.isWinner()) {
        if (this.result.length > 0) this.result += " ";
        this.result += player.getName();
      }
    }
    return this.result;
  }
}

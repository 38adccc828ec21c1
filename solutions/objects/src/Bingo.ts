import { Player } from "./Player";

export class Bingo {
  private readonly players: Player[];

  constructor(players: Player[]) {
    this.players = [...players];
  }

  play(number: number): string {
    const winners: string[] = [];
    for (const player of this.players) {
      player.markNumber(number);
      if (player.isWinner()) {
        winners.push(player.getName());
      }
    }
    return winners.join(" ");
  }
}

import type { Player } from "./Player";

export class Bingo {
  private readonly winners = new Set<Player>();

  constructor(private readonly players: Player[]) {}

  play(number: number): string {
    for (const card of this.players.flatMap((player) => player.getCards())) card.markNumber(number);
    for (const player of this.players) {
      if (!this.winners.has(player) && player.isWinner()) this.winners.add(player);
    }
    const inOrder = this.players.filter((player) => this.winners.has(player));
    return inOrder.map((player) => player.getName()).join(" ");
  }
}

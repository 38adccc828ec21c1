// Your own objects program takes the place of this file. The handout says how.
import type { Card } from "./Card";

export class Player {
  constructor(name: string, cards: Card[]) {
    throw new Error("Your own objects program is not here yet");
  }

  getCards(): Card[] {
    throw new Error("Your own objects program is not here yet");
  }

  isWinner(): boolean {
    throw new Error("Your own objects program is not here yet");
  }
}

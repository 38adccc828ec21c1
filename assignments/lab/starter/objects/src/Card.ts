// Your own objects program takes the place of this file. The handout says how.
export class Card {
  constructor(numbers: number[][]) {
    throw new Error("Your own objects program is not here yet");
  }

  getNumber(row: number, column: number): number {
    throw new Error("Your own objects program is not here yet");
  }

  markNumber(number: number): void {
    throw new Error("Your own objects program is not here yet");
  }
}

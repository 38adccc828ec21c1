// Your own fields program takes the place of this file. The handout says how.
export class BingoCard {
  [setter: `set${string}`]: (value: number) => void;

  constructor() {
    throw new Error("Your own fields program is not here yet");
  }

  gotBingo(): boolean {
    throw new Error("Your own fields program is not here yet");
  }
}

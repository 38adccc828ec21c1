// Your own objects program takes the place of this file. The handout says how.
export declare class Bingo {
  play(number: number): string;
}

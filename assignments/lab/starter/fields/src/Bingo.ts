// Your own fields program takes the place of this file. The handout says how.
export declare class Bingo {
  static playGame(): void;
  static determineWinner(): void;
  static main(): void;
}

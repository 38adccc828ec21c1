// Replace this file with your own.
export declare class Bingo {
  playGame(): void;
  determineWinner(): void;
  main(): void;
}

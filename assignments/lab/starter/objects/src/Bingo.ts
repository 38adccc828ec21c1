// Replace this file with your own.
export declare class Bingo {
  play(): void;
}

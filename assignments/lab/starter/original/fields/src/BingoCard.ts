// Replace this file with your own.
export declare class BingoCard {
  gotBingo(): void;
}

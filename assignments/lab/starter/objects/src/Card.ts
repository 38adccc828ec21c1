// Replace this file with your own.
export declare class Card {
  getNumber(): void;
  isMarked(): void;
  markNumber(): void;
}

// Replace this file with your own.
export declare class Player {
  getName(): void;
  getCards(): void;
  isWinner(): void;
}

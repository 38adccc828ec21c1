// Your own grid program takes the place of this file. The handout says how.
export const NO_WIN = 0;

export function checkForWin(card: number[][]): number {
  throw new Error("Your own grid program is not here yet");
}

export declare function fillCard(path: string): number[][];
export declare function printCard(card: number[][]): void;
export declare function playGame(card: number[][]): number[];
export declare function main(): void;

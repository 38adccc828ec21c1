// Replace this file with your own.
export declare function fillCard(): void;
export declare function printCard(): void;
export declare function checkForWin(): void;
export declare function playGame(): void;
export declare function main(): void;

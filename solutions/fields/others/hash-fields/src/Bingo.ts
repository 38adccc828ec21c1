// Arrow functions as static members, and a running total after every verdict.
import { BingoCard } from "./BingoCard.ts";
import { readInt } from "./keyboard";
import { Random } from "./Random";

export class Bingo {
  static gameCard = new BingoCard();
  static totalGamesWon = 0;
  static readonly #random = new Random();

  static playGame = (): void => {
    for (let left = 25; left > 0; left--) Bingo.gameCard.mark(75 - Bingo.#random.nextInt(75));
  };

  static determineWinner = (): void => {
    process.stdout.write(Bingo.gameCard.toString());
    if (Bingo.gameCard.gotBingo()) {
      ++Bingo.totalGamesWon;
      console.log("*** B I N G O ***");
    } else {
      console.log("NO BINGO.");
    }
    console.log(`Bingo games won so far: ${Bingo.totalGamesWon}`);
  };

  static main = (): void => {
    let again;
    do {
      Bingo.gameCard = new BingoCard();
      Bingo.playGame();
      Bingo.determineWinner();
      again = readInt("1) again\n2) quit\n> ") === 1;
    } while (again);
  };
}

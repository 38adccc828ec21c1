// The handout explains each task. Start in BingoCard.ts, then replace each `throw` line here.
import { BingoCard } from "./BingoCard";
import { readInt } from "./keyboard";
import { Random } from "./Random";

export class Bingo {
  static gameCard: BingoCard;
  static totalGamesWon = 0;

  /** Task 3. Draws 25 balls from 1-75, and sets each matching field of Bingo.gameCard to 0. */
  static playGame(): void {
    // The card's fields are private. Use its getters and setters.
    throw new Error("Task 3: write playGame");
  }

  /** Task 4. Prints the card, then BINGO! or No BINGO, and counts a win. */
  static determineWinner(): void {
    throw new Error("Task 4: write determineWinner");
  }

  /** Task 5. Plays games in a do-while loop until the player answers 2, then shows the total. */
  static main(): void {
    // Until you get here, use this method to try out the others.
    // They need a card, so begin with: Bingo.gameCard = new BingoCard();
    throw new Error("Task 5: write main");
  }
}

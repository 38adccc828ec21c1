// Debug printing left in, the card shown before play too, and a helper file.
import { BingoCard } from "./BingoCard";
import { readInt } from "./keyboard";
import { printCard } from "./print";
import { Random } from "./Random";

export class Bingo {
  static gameCard: BingoCard;
  static totalGamesWon = 0;

  static playGame(): void {
    const card = Bingo.gameCard;
    const rng = new Random();
    for (let i = 0; i < 25; i++) {
      const ball = rng.nextInt(75) + 1;
      console.log(`ball ${i + 1} is ${ball}`);
      if (ball <= 15) {
        if (card.getbNum1() === ball) card.setbNum1(0);
        if (card.getbNum2() === ball) card.setbNum2(0);
        if (card.getbNum3() === ball) card.setbNum3(0);
        if (card.getbNum4() === ball) card.setbNum4(0);
        if (card.getbNum5() === ball) card.setbNum5(0);
      } else if (ball <= 30) {
        if (card.getiNum1() === ball) card.setiNum1(0);
        if (card.getiNum2() === ball) card.setiNum2(0);
        if (card.getiNum3() === ball) card.setiNum3(0);
        if (card.getiNum4() === ball) card.setiNum4(0);
        if (card.getiNum5() === ball) card.setiNum5(0);
      } else if (ball <= 45) {
        if (card.getnNum1() === ball) card.setnNum1(0);
        if (card.getnNum2() === ball) card.setnNum2(0);
        if (card.getnNum3() === ball) card.setnNum3(0);
        if (card.getnNum4() === ball) card.setnNum4(0);
        if (card.getnNum5() === ball) card.setnNum5(0);
      } else if (ball <= 60) {
        if (card.getgNum1() === ball) card.setgNum1(0);
        if (card.getgNum2() === ball) card.setgNum2(0);
        if (card.getgNum3() === ball) card.setgNum3(0);
        if (card.getgNum4() === ball) card.setgNum4(0);
        if (card.getgNum5() === ball) card.setgNum5(0);
      } else {
        if (card.getoNum1() === ball) card.setoNum1(0);
        if (card.getoNum2() === ball) card.setoNum2(0);
        if (card.getoNum3() === ball) card.setoNum3(0);
        if (card.getoNum4() === ball) card.setoNum4(0);
        if (card.getoNum5() === ball) card.setoNum5(0);
      }
    }
  }

  static determineWinner(): void {
    printCard(Bingo.gameCard);
    if (Bingo.gameCard.gotBingo()) {
      Bingo.totalGamesWon++;
      console.log("\x1b[32mBINGO! You win.\x1b[0m");
    } else console.log("No BINGO this time.");
  }

  static main(): void {
    console.log("Welcome to BINGO! Get 5 in a line from 25 balls, or it is No BINGO.");
    let answer;
    do {
      Bingo.gameCard = new BingoCard();
      printCard(Bingo.gameCard);
      Bingo.playGame();
      Bingo.determineWinner();
      answer = readInt("Enter 1 to play again or 2 to stop: ");
    } while (answer === 1);
    console.log({ totalGamesWon: Bingo.totalGamesWon });
  }
}

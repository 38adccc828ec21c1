// No ball repeats, only the first match is marked, marks show as X, and the header is one word.
import { BingoCard } from "./BingoCard";
import { readInt } from "./keyboard";
import { Random } from "./Random";

const show = (number: number): string => (number === 0 ? " X" : String(number).padStart(2));

export class Bingo {
  static gameCard: BingoCard;
  static totalGamesWon = 0;

  static playGame(): void {
    const card = this.gameCard;
    let drawn = " ";
    let count = 0;
    while (count < 25) {
      const ball = new Random().nextInt(75) + 1;
      if (drawn.includes(` ${ball} `)) continue;
      drawn += `${ball} `;
      count++;
      if (ball === card.getbNum1()) card.setbNum1(0);
      else if (ball === card.getbNum2()) card.setbNum2(0);
      else if (ball === card.getbNum3()) card.setbNum3(0);
      else if (ball === card.getbNum4()) card.setbNum4(0);
      else if (ball === card.getbNum5()) card.setbNum5(0);
      else if (ball === card.getiNum1()) card.setiNum1(0);
      else if (ball === card.getiNum2()) card.setiNum2(0);
      else if (ball === card.getiNum3()) card.setiNum3(0);
      else if (ball === card.getiNum4()) card.setiNum4(0);
      else if (ball === card.getiNum5()) card.setiNum5(0);
      else if (ball === card.getnNum1()) card.setnNum1(0);
      else if (ball === card.getnNum2()) card.setnNum2(0);
      else if (ball === card.getnNum3()) card.setnNum3(0);
      else if (ball === card.getnNum4()) card.setnNum4(0);
      else if (ball === card.getnNum5()) card.setnNum5(0);
      else if (ball === card.getgNum1()) card.setgNum1(0);
      else if (ball === card.getgNum2()) card.setgNum2(0);
      else if (ball === card.getgNum3()) card.setgNum3(0);
      else if (ball === card.getgNum4()) card.setgNum4(0);
      else if (ball === card.getgNum5()) card.setgNum5(0);
      else if (ball === card.getoNum1()) card.setoNum1(0);
      else if (ball === card.getoNum2()) card.setoNum2(0);
      else if (ball === card.getoNum3()) card.setoNum3(0);
      else if (ball === card.getoNum4()) card.setoNum4(0);
      else if (ball === card.getoNum5()) card.setoNum5(0);
    }
    console.log("Balls:" + drawn);
  }

  static determineWinner(): void {
    const card = this.gameCard;
    console.log("BINGO");
    console.log(
      show(card.getbNum1()),
      show(card.getiNum1()),
      show(card.getnNum1()),
      show(card.getgNum1()),
      show(card.getoNum1()),
    );
    console.log(
      show(card.getbNum2()),
      show(card.getiNum2()),
      show(card.getnNum2()),
      show(card.getgNum2()),
      show(card.getoNum2()),
    );
    console.log(
      show(card.getbNum3()),
      show(card.getiNum3()),
      show(card.getnNum3()),
      show(card.getgNum3()),
      show(card.getoNum3()),
    );
    console.log(
      show(card.getbNum4()),
      show(card.getiNum4()),
      show(card.getnNum4()),
      show(card.getgNum4()),
      show(card.getoNum4()),
    );
    console.log(
      show(card.getbNum5()),
      show(card.getiNum5()),
      show(card.getnNum5()),
      show(card.getgNum5()),
      show(card.getoNum5()),
    );
    const won = card.gotBingo();
    if (won) this.totalGamesWon += 1;
    console.log(won ? "Bingo!!!" : "no bingo...");
  }

  static main(): void {
    this.totalGamesWon = 0;
    do {
      this.gameCard = new BingoCard();
      this.playGame();
      this.determineWinner();
    } while (readInt("Another? Type 1 or 2: ") !== 2);
    console.log("You won", this.totalGamesWon, "game(s).");
  }
}

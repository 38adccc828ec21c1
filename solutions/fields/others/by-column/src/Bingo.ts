// A ball is a column and then a number in it, and only that column is searched.
import { BingoCard } from "./BingoCard";
import { readInt } from "./keyboard";
import { Random } from "./Random";

export class Bingo {
  static gameCard: BingoCard;
  static totalGamesWon = 0;

  static playGame(): void {
    const card = Bingo.gameCard;
    const random = new Random();
    for (let turn = 1; turn <= 25; turn++) {
      const column = random.nextInt(5);
      const ball = column * 15 + random.nextInt(15) + 1;
      switch (column) {
        case 0:
          if (card.getbNum1() == ball) card.setbNum1(0);
          if (card.getbNum2() == ball) card.setbNum2(0);
          if (card.getbNum3() == ball) card.setbNum3(0);
          if (card.getbNum4() == ball) card.setbNum4(0);
          if (card.getbNum5() == ball) card.setbNum5(0);
          break;
        case 1:
          if (card.getiNum1() == ball) card.setiNum1(0);
          if (card.getiNum2() == ball) card.setiNum2(0);
          if (card.getiNum3() == ball) card.setiNum3(0);
          if (card.getiNum4() == ball) card.setiNum4(0);
          if (card.getiNum5() == ball) card.setiNum5(0);
          break;
        case 2:
          if (card.getnNum1() == ball) card.setnNum1(0);
          if (card.getnNum2() == ball) card.setnNum2(0);
          if (card.getnNum3() == ball) card.setnNum3(0);
          if (card.getnNum4() == ball) card.setnNum4(0);
          if (card.getnNum5() == ball) card.setnNum5(0);
          break;
        case 3:
          if (card.getgNum1() == ball) card.setgNum1(0);
          if (card.getgNum2() == ball) card.setgNum2(0);
          if (card.getgNum3() == ball) card.setgNum3(0);
          if (card.getgNum4() == ball) card.setgNum4(0);
          if (card.getgNum5() == ball) card.setgNum5(0);
          break;
        case 4:
          if (card.getoNum1() == ball) card.setoNum1(0);
          if (card.getoNum2() == ball) card.setoNum2(0);
          if (card.getoNum3() == ball) card.setoNum3(0);
          if (card.getoNum4() == ball) card.setoNum4(0);
          if (card.getoNum5() == ball) card.setoNum5(0);
          break;
      }
    }
  }

  static determineWinner(): void {
    const card = Bingo.gameCard;
    console.log("B\tI\tN\tG\tO");
    console.log(
      "%d\t%d\t%d\t%d\t%d",
      card.getbNum1(),
      card.getiNum1(),
      card.getnNum1(),
      card.getgNum1(),
      card.getoNum1(),
    );
    console.log(
      "%d\t%d\t%d\t%d\t%d",
      card.getbNum2(),
      card.getiNum2(),
      card.getnNum2(),
      card.getgNum2(),
      card.getoNum2(),
    );
    console.log(
      "%d\t%d\t%d\t%d\t%d",
      card.getbNum3(),
      card.getiNum3(),
      card.getnNum3(),
      card.getgNum3(),
      card.getoNum3(),
    );
    console.log(
      "%d\t%d\t%d\t%d\t%d",
      card.getbNum4(),
      card.getiNum4(),
      card.getnNum4(),
      card.getgNum4(),
      card.getoNum4(),
    );
    console.log(
      "%d\t%d\t%d\t%d\t%d",
      card.getbNum5(),
      card.getiNum5(),
      card.getnNum5(),
      card.getgNum5(),
      card.getoNum5(),
    );
    if (!card.gotBingo()) {
      console.log("Sorry, no Bingo");
      return;
    }
    Bingo.totalGamesWon = Bingo.totalGamesWon + 1;
    console.log("BINGO");
  }

  static main(): void {
    let games = 0;
    let choice;
    do {
      games++;
      Bingo.gameCard = new BingoCard();
      Bingo.playGame();
      Bingo.determineWinner();
      console.log("Would you like to play again? 1 for yes, 2 for no");
      choice = readInt("");
    } while (choice == 1);
    console.log(`${Bingo.totalGamesWon} of ${games} won`);
  }
}

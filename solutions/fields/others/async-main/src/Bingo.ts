// Both classes in one file, an async main with a pause, and a flag set by twelve ifs.
import { readInt } from "./keyboard.js";
import { Random } from "./Random";

export class BingoCard {
  private bNum1 = 0;
  private bNum2 = 0;
  private bNum3 = 0;
  private bNum4 = 0;
  private bNum5 = 0;

  private iNum1 = 0;
  private iNum2 = 0;
  private iNum3 = 0;
  private iNum4 = 0;
  private iNum5 = 0;

  private nNum1 = 0;
  private nNum2 = 0;
  private nNum3 = 0;
  private nNum4 = 0;
  private nNum5 = 0;

  private gNum1 = 0;
  private gNum2 = 0;
  private gNum3 = 0;
  private gNum4 = 0;
  private gNum5 = 0;

  private oNum1 = 0;
  private oNum2 = 0;
  private oNum3 = 0;
  private oNum4 = 0;
  private oNum5 = 0;

  constructor() {
    const between = (low: number, high: number): number =>
      low + new Random().nextInt(high - low + 1);
    this.bNum1 = between(1, 15);
    this.bNum2 = between(1, 15);
    this.bNum3 = between(1, 15);
    this.bNum4 = between(1, 15);
    this.bNum5 = between(1, 15);
    this.iNum1 = between(16, 30);
    this.iNum2 = between(16, 30);
    this.iNum3 = between(16, 30);
    this.iNum4 = between(16, 30);
    this.iNum5 = between(16, 30);
    this.nNum1 = between(31, 45);
    this.nNum2 = between(31, 45);
    this.nNum3 = between(31, 45);
    this.nNum4 = between(31, 45);
    this.nNum5 = between(31, 45);
    this.gNum1 = between(46, 60);
    this.gNum2 = between(46, 60);
    this.gNum3 = between(46, 60);
    this.gNum4 = between(46, 60);
    this.gNum5 = between(46, 60);
    this.oNum1 = between(61, 75);
    this.oNum2 = between(61, 75);
    this.oNum3 = between(61, 75);
    this.oNum4 = between(61, 75);
    this.oNum5 = between(61, 75);
  }

  gotBingo(): boolean {
    let bingo = false;
    if (Math.max(this.bNum1, this.iNum1, this.nNum1, this.gNum1, this.oNum1) === 0) bingo = true;
    if (Math.max(this.bNum2, this.iNum2, this.nNum2, this.gNum2, this.oNum2) === 0) bingo = true;
    if (Math.max(this.bNum3, this.iNum3, this.nNum3, this.gNum3, this.oNum3) === 0) bingo = true;
    if (Math.max(this.bNum4, this.iNum4, this.nNum4, this.gNum4, this.oNum4) === 0) bingo = true;
    if (Math.max(this.bNum5, this.iNum5, this.nNum5, this.gNum5, this.oNum5) === 0) bingo = true;
    if (Math.max(this.bNum1, this.bNum2, this.bNum3, this.bNum4, this.bNum5) === 0) bingo = true;
    if (Math.max(this.iNum1, this.iNum2, this.iNum3, this.iNum4, this.iNum5) === 0) bingo = true;
    if (Math.max(this.nNum1, this.nNum2, this.nNum3, this.nNum4, this.nNum5) === 0) bingo = true;
    if (Math.max(this.gNum1, this.gNum2, this.gNum3, this.gNum4, this.gNum5) === 0) bingo = true;
    if (Math.max(this.oNum1, this.oNum2, this.oNum3, this.oNum4, this.oNum5) === 0) bingo = true;
    if (Math.max(this.bNum1, this.iNum2, this.nNum3, this.gNum4, this.oNum5) === 0) bingo = true;
    if (Math.max(this.oNum1, this.gNum2, this.nNum3, this.iNum4, this.bNum5) === 0) bingo = true;
    return bingo;
  }

  getbNum1(): number {
    return this.bNum1;
  }
  setbNum1(value: number): void {
    this.bNum1 = value;
  }

  getbNum2(): number {
    return this.bNum2;
  }
  setbNum2(value: number): void {
    this.bNum2 = value;
  }

  getbNum3(): number {
    return this.bNum3;
  }
  setbNum3(value: number): void {
    this.bNum3 = value;
  }

  getbNum4(): number {
    return this.bNum4;
  }
  setbNum4(value: number): void {
    this.bNum4 = value;
  }

  getbNum5(): number {
    return this.bNum5;
  }
  setbNum5(value: number): void {
    this.bNum5 = value;
  }

  getiNum1(): number {
    return this.iNum1;
  }
  setiNum1(value: number): void {
    this.iNum1 = value;
  }

  getiNum2(): number {
    return this.iNum2;
  }
  setiNum2(value: number): void {
    this.iNum2 = value;
  }

  getiNum3(): number {
    return this.iNum3;
  }
  setiNum3(value: number): void {
    this.iNum3 = value;
  }

  getiNum4(): number {
    return this.iNum4;
  }
  setiNum4(value: number): void {
    this.iNum4 = value;
  }

  getiNum5(): number {
    return this.iNum5;
  }
  setiNum5(value: number): void {
    this.iNum5 = value;
  }

  getnNum1(): number {
    return this.nNum1;
  }
  setnNum1(value: number): void {
    this.nNum1 = value;
  }

  getnNum2(): number {
    return this.nNum2;
  }
  setnNum2(value: number): void {
    this.nNum2 = value;
  }

  getnNum3(): number {
    return this.nNum3;
  }
  setnNum3(value: number): void {
    this.nNum3 = value;
  }

  getnNum4(): number {
    return this.nNum4;
  }
  setnNum4(value: number): void {
    this.nNum4 = value;
  }

  getnNum5(): number {
    return this.nNum5;
  }
  setnNum5(value: number): void {
    this.nNum5 = value;
  }

  getgNum1(): number {
    return this.gNum1;
  }
  setgNum1(value: number): void {
    this.gNum1 = value;
  }

  getgNum2(): number {
    return this.gNum2;
  }
  setgNum2(value: number): void {
    this.gNum2 = value;
  }

  getgNum3(): number {
    return this.gNum3;
  }
  setgNum3(value: number): void {
    this.gNum3 = value;
  }

  getgNum4(): number {
    return this.gNum4;
  }
  setgNum4(value: number): void {
    this.gNum4 = value;
  }

  getgNum5(): number {
    return this.gNum5;
  }
  setgNum5(value: number): void {
    this.gNum5 = value;
  }

  getoNum1(): number {
    return this.oNum1;
  }
  setoNum1(value: number): void {
    this.oNum1 = value;
  }

  getoNum2(): number {
    return this.oNum2;
  }
  setoNum2(value: number): void {
    this.oNum2 = value;
  }

  getoNum3(): number {
    return this.oNum3;
  }
  setoNum3(value: number): void {
    this.oNum3 = value;
  }

  getoNum4(): number {
    return this.oNum4;
  }
  setoNum4(value: number): void {
    this.oNum4 = value;
  }

  getoNum5(): number {
    return this.oNum5;
  }
  setoNum5(value: number): void {
    this.oNum5 = value;
  }
}

export class Bingo {
  static gameCard: BingoCard;
  static totalGamesWon = 0;

  static playGame(): void {
    const card = Bingo.gameCard;
    let drawn = 0;
    do {
      const ball = Math.round((new Random().nextInt(1_000_000) / 1_000_000) * 74 + 1);
      if (card.getbNum1() === ball) card.setbNum1(0);
      if (card.getbNum2() === ball) card.setbNum2(0);
      if (card.getbNum3() === ball) card.setbNum3(0);
      if (card.getbNum4() === ball) card.setbNum4(0);
      if (card.getbNum5() === ball) card.setbNum5(0);
      if (card.getiNum1() === ball) card.setiNum1(0);
      if (card.getiNum2() === ball) card.setiNum2(0);
      if (card.getiNum3() === ball) card.setiNum3(0);
      if (card.getiNum4() === ball) card.setiNum4(0);
      if (card.getiNum5() === ball) card.setiNum5(0);
      if (card.getnNum1() === ball) card.setnNum1(0);
      if (card.getnNum2() === ball) card.setnNum2(0);
      if (card.getnNum3() === ball) card.setnNum3(0);
      if (card.getnNum4() === ball) card.setnNum4(0);
      if (card.getnNum5() === ball) card.setnNum5(0);
      if (card.getgNum1() === ball) card.setgNum1(0);
      if (card.getgNum2() === ball) card.setgNum2(0);
      if (card.getgNum3() === ball) card.setgNum3(0);
      if (card.getgNum4() === ball) card.setgNum4(0);
      if (card.getgNum5() === ball) card.setgNum5(0);
      if (card.getoNum1() === ball) card.setoNum1(0);
      if (card.getoNum2() === ball) card.setoNum2(0);
      if (card.getoNum3() === ball) card.setoNum3(0);
      if (card.getoNum4() === ball) card.setoNum4(0);
      if (card.getoNum5() === ball) card.setoNum5(0);
    } while (++drawn < 25);
  }

  static determineWinner(): void {
    const card = Bingo.gameCard;
    console.log(
      card.getbNum1(),
      card.getiNum1(),
      card.getnNum1(),
      card.getgNum1(),
      card.getoNum1(),
    );
    console.log(
      card.getbNum2(),
      card.getiNum2(),
      card.getnNum2(),
      card.getgNum2(),
      card.getoNum2(),
    );
    console.log(
      card.getbNum3(),
      card.getiNum3(),
      card.getnNum3(),
      card.getgNum3(),
      card.getoNum3(),
    );
    console.log(
      card.getbNum4(),
      card.getiNum4(),
      card.getnNum4(),
      card.getgNum4(),
      card.getoNum4(),
    );
    console.log(
      card.getbNum5(),
      card.getiNum5(),
      card.getnNum5(),
      card.getgNum5(),
      card.getoNum5(),
    );
    console.log(`${card.gotBingo() ? "" : "No "}BINGO!`);
    Bingo.totalGamesWon += Number(card.gotBingo());
  }

  static async main(): Promise<void> {
    do {
      Bingo.gameCard = new BingoCard();
      Bingo.playGame();
      await new Promise((resolve) => setTimeout(resolve, 1));
      Bingo.determineWinner();
    } while (readInt("Again (1/2)? ") === 1);
    console.log(Bingo.totalGamesWon);
    process.exit(0);
  }
}

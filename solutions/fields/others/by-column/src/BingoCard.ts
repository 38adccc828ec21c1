// The setters refuse a number from another column. Each line has a named condition.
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
    const dice = new Random();
    this.bNum1 = 15 - dice.nextInt(15);
    this.bNum2 = 15 - dice.nextInt(15);
    this.bNum3 = 15 - dice.nextInt(15);
    this.bNum4 = 15 - dice.nextInt(15);
    this.bNum5 = 15 - dice.nextInt(15);
    this.iNum1 = 30 - dice.nextInt(15);
    this.iNum2 = 30 - dice.nextInt(15);
    this.iNum3 = 30 - dice.nextInt(15);
    this.iNum4 = 30 - dice.nextInt(15);
    this.iNum5 = 30 - dice.nextInt(15);
    this.nNum1 = 45 - dice.nextInt(15);
    this.nNum2 = 45 - dice.nextInt(15);
    this.nNum3 = 45 - dice.nextInt(15);
    this.nNum4 = 45 - dice.nextInt(15);
    this.nNum5 = 45 - dice.nextInt(15);
    this.gNum1 = 60 - dice.nextInt(15);
    this.gNum2 = 60 - dice.nextInt(15);
    this.gNum3 = 60 - dice.nextInt(15);
    this.gNum4 = 60 - dice.nextInt(15);
    this.gNum5 = 60 - dice.nextInt(15);
    this.oNum1 = 75 - dice.nextInt(15);
    this.oNum2 = 75 - dice.nextInt(15);
    this.oNum3 = 75 - dice.nextInt(15);
    this.oNum4 = 75 - dice.nextInt(15);
    this.oNum5 = 75 - dice.nextInt(15);
  }

  gotBingo(): boolean {
    const row1 = this.bNum1 + this.iNum1 + this.nNum1 + this.gNum1 + this.oNum1 < 1;
    const row2 = this.bNum2 + this.iNum2 + this.nNum2 + this.gNum2 + this.oNum2 < 1;
    const row3 = this.bNum3 + this.iNum3 + this.nNum3 + this.gNum3 + this.oNum3 < 1;
    const row4 = this.bNum4 + this.iNum4 + this.nNum4 + this.gNum4 + this.oNum4 < 1;
    const row5 = this.bNum5 + this.iNum5 + this.nNum5 + this.gNum5 + this.oNum5 < 1;
    const columnB = this.bNum1 + this.bNum2 + this.bNum3 + this.bNum4 + this.bNum5 < 1;
    const columnI = this.iNum1 + this.iNum2 + this.iNum3 + this.iNum4 + this.iNum5 < 1;
    const columnN = this.nNum1 + this.nNum2 + this.nNum3 + this.nNum4 + this.nNum5 < 1;
    const columnG = this.gNum1 + this.gNum2 + this.gNum3 + this.gNum4 + this.gNum5 < 1;
    const columnO = this.oNum1 + this.oNum2 + this.oNum3 + this.oNum4 + this.oNum5 < 1;
    const fromLeft = this.bNum1 + this.iNum2 + this.nNum3 + this.gNum4 + this.oNum5 < 1;
    const fromRight = this.oNum1 + this.gNum2 + this.nNum3 + this.iNum4 + this.bNum5 < 1;
    return (
      row1 ||
      row2 ||
      row3 ||
      row4 ||
      row5 ||
      columnB ||
      columnI ||
      columnN ||
      columnG ||
      columnO ||
      fromLeft ||
      fromRight
    );
  }

  getbNum1(): number {
    return this.bNum1;
  }
  setbNum1(value: number): void {
    this.bNum1 = checked(value, 1);
  }

  getbNum2(): number {
    return this.bNum2;
  }
  setbNum2(value: number): void {
    this.bNum2 = checked(value, 1);
  }

  getbNum3(): number {
    return this.bNum3;
  }
  setbNum3(value: number): void {
    this.bNum3 = checked(value, 1);
  }

  getbNum4(): number {
    return this.bNum4;
  }
  setbNum4(value: number): void {
    this.bNum4 = checked(value, 1);
  }

  getbNum5(): number {
    return this.bNum5;
  }
  setbNum5(value: number): void {
    this.bNum5 = checked(value, 1);
  }

  getiNum1(): number {
    return this.iNum1;
  }
  setiNum1(value: number): void {
    this.iNum1 = checked(value, 16);
  }

  getiNum2(): number {
    return this.iNum2;
  }
  setiNum2(value: number): void {
    this.iNum2 = checked(value, 16);
  }

  getiNum3(): number {
    return this.iNum3;
  }
  setiNum3(value: number): void {
    this.iNum3 = checked(value, 16);
  }

  getiNum4(): number {
    return this.iNum4;
  }
  setiNum4(value: number): void {
    this.iNum4 = checked(value, 16);
  }

  getiNum5(): number {
    return this.iNum5;
  }
  setiNum5(value: number): void {
    this.iNum5 = checked(value, 16);
  }

  getnNum1(): number {
    return this.nNum1;
  }
  setnNum1(value: number): void {
    this.nNum1 = checked(value, 31);
  }

  getnNum2(): number {
    return this.nNum2;
  }
  setnNum2(value: number): void {
    this.nNum2 = checked(value, 31);
  }

  getnNum3(): number {
    return this.nNum3;
  }
  setnNum3(value: number): void {
    this.nNum3 = checked(value, 31);
  }

  getnNum4(): number {
    return this.nNum4;
  }
  setnNum4(value: number): void {
    this.nNum4 = checked(value, 31);
  }

  getnNum5(): number {
    return this.nNum5;
  }
  setnNum5(value: number): void {
    this.nNum5 = checked(value, 31);
  }

  getgNum1(): number {
    return this.gNum1;
  }
  setgNum1(value: number): void {
    this.gNum1 = checked(value, 46);
  }

  getgNum2(): number {
    return this.gNum2;
  }
  setgNum2(value: number): void {
    this.gNum2 = checked(value, 46);
  }

  getgNum3(): number {
    return this.gNum3;
  }
  setgNum3(value: number): void {
    this.gNum3 = checked(value, 46);
  }

  getgNum4(): number {
    return this.gNum4;
  }
  setgNum4(value: number): void {
    this.gNum4 = checked(value, 46);
  }

  getgNum5(): number {
    return this.gNum5;
  }
  setgNum5(value: number): void {
    this.gNum5 = checked(value, 46);
  }

  getoNum1(): number {
    return this.oNum1;
  }
  setoNum1(value: number): void {
    this.oNum1 = checked(value, 61);
  }

  getoNum2(): number {
    return this.oNum2;
  }
  setoNum2(value: number): void {
    this.oNum2 = checked(value, 61);
  }

  getoNum3(): number {
    return this.oNum3;
  }
  setoNum3(value: number): void {
    this.oNum3 = checked(value, 61);
  }

  getoNum4(): number {
    return this.oNum4;
  }
  setoNum4(value: number): void {
    this.oNum4 = checked(value, 61);
  }

  getoNum5(): number {
    return this.oNum5;
  }
  setoNum5(value: number): void {
    this.oNum5 = checked(value, 61);
  }
}

function checked(value: number, lowest: number): number {
  if (value !== 0 && (value < lowest || value > lowest + 14)) throw new RangeError("Wrong column");
  return value;
}

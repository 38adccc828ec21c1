import { Random } from "./Random";

/** In a field's name, the letter is the column and the digit is the row. A marked field holds 0. */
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
    const random = new Random();

    this.bNum1 = random.nextInt(15) + 1;
    this.bNum2 = random.nextInt(15) + 1;
    this.bNum3 = random.nextInt(15) + 1;
    this.bNum4 = random.nextInt(15) + 1;
    this.bNum5 = random.nextInt(15) + 1;

    this.iNum1 = random.nextInt(15) + 16;
    this.iNum2 = random.nextInt(15) + 16;
    this.iNum3 = random.nextInt(15) + 16;
    this.iNum4 = random.nextInt(15) + 16;
    this.iNum5 = random.nextInt(15) + 16;

    this.nNum1 = random.nextInt(15) + 31;
    this.nNum2 = random.nextInt(15) + 31;
    this.nNum3 = random.nextInt(15) + 31;
    this.nNum4 = random.nextInt(15) + 31;
    this.nNum5 = random.nextInt(15) + 31;

    this.gNum1 = random.nextInt(15) + 46;
    this.gNum2 = random.nextInt(15) + 46;
    this.gNum3 = random.nextInt(15) + 46;
    this.gNum4 = random.nextInt(15) + 46;
    this.gNum5 = random.nextInt(15) + 46;

    this.oNum1 = random.nextInt(15) + 61;
    this.oNum2 = random.nextInt(15) + 61;
    this.oNum3 = random.nextInt(15) + 61;
    this.oNum4 = random.nextInt(15) + 61;
    this.oNum5 = random.nextInt(15) + 61;
  }

  // prettier-ignore
  gotBingo(): boolean {
    const hasRow =
      (this.bNum1 === 0 && this.iNum1 === 0 && this.nNum1 === 0 && this.gNum1 === 0 && this.oNum1 === 0) ||
      (this.bNum2 === 0 && this.iNum2 === 0 && this.nNum2 === 0 && this.gNum2 === 0 && this.oNum2 === 0) ||
      (this.bNum3 === 0 && this.iNum3 === 0 && this.nNum3 === 0 && this.gNum3 === 0 && this.oNum3 === 0) ||
      (this.bNum4 === 0 && this.iNum4 === 0 && this.nNum4 === 0 && this.gNum4 === 0 && this.oNum4 === 0) ||
      (this.bNum5 === 0 && this.iNum5 === 0 && this.nNum5 === 0 && this.gNum5 === 0 && this.oNum5 === 0);

    const hasColumn =
      (this.bNum1 === 0 && this.bNum2 === 0 && this.bNum3 === 0 && this.bNum4 === 0 && this.bNum5 === 0) ||
      (this.iNum1 === 0 && this.iNum2 === 0 && this.iNum3 === 0 && this.iNum4 === 0 && this.iNum5 === 0) ||
      (this.nNum1 === 0 && this.nNum2 === 0 && this.nNum3 === 0 && this.nNum4 === 0 && this.nNum5 === 0) ||
      (this.gNum1 === 0 && this.gNum2 === 0 && this.gNum3 === 0 && this.gNum4 === 0 && this.gNum5 === 0) ||
      (this.oNum1 === 0 && this.oNum2 === 0 && this.oNum3 === 0 && this.oNum4 === 0 && this.oNum5 === 0);

    const hasDiagonal =
      (this.bNum1 === 0 && this.iNum2 === 0 && this.nNum3 === 0 && this.gNum4 === 0 && this.oNum5 === 0) ||
      (this.oNum1 === 0 && this.gNum2 === 0 && this.nNum3 === 0 && this.iNum4 === 0 && this.bNum5 === 0);

    const hasCorners = this.bNum1 === 0 && this.oNum1 === 0 && this.bNum5 === 0 && this.oNum5 === 0;

    return hasRow || hasColumn || hasDiagonal || hasCorners;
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

// #private fields. The card marks and prints itself, and each column is in rising order.
import { Random } from "./Random.ts";

const random = new Random();

const allZero = (a: number, b: number, c: number, d: number, e: number): boolean =>
  !(a || b || c || d || e);
const two = (number: number): string => String(number).padStart(2, "0");

export class BingoCard {
  #bNum1 = 1 + random.nextInt(3);
  #bNum2 = 4 + random.nextInt(3);
  #bNum3 = 7 + random.nextInt(3);
  #bNum4 = 10 + random.nextInt(3);
  #bNum5 = 13 + random.nextInt(3);

  #iNum1 = 16 + random.nextInt(3);
  #iNum2 = 19 + random.nextInt(3);
  #iNum3 = 22 + random.nextInt(3);
  #iNum4 = 25 + random.nextInt(3);
  #iNum5 = 28 + random.nextInt(3);

  #nNum1 = 31 + random.nextInt(3);
  #nNum2 = 34 + random.nextInt(3);
  #nNum3 = 37 + random.nextInt(3);
  #nNum4 = 40 + random.nextInt(3);
  #nNum5 = 43 + random.nextInt(3);

  #gNum1 = 46 + random.nextInt(3);
  #gNum2 = 49 + random.nextInt(3);
  #gNum3 = 52 + random.nextInt(3);
  #gNum4 = 55 + random.nextInt(3);
  #gNum5 = 58 + random.nextInt(3);

  #oNum1 = 61 + random.nextInt(3);
  #oNum2 = 64 + random.nextInt(3);
  #oNum3 = 67 + random.nextInt(3);
  #oNum4 = 70 + random.nextInt(3);
  #oNum5 = 73 + random.nextInt(3);

  mark(ball: number): void {
    this.#bNum1 = this.#bNum1 === ball ? 0 : this.#bNum1;
    this.#bNum2 = this.#bNum2 === ball ? 0 : this.#bNum2;
    this.#bNum3 = this.#bNum3 === ball ? 0 : this.#bNum3;
    this.#bNum4 = this.#bNum4 === ball ? 0 : this.#bNum4;
    this.#bNum5 = this.#bNum5 === ball ? 0 : this.#bNum5;
    this.#iNum1 = this.#iNum1 === ball ? 0 : this.#iNum1;
    this.#iNum2 = this.#iNum2 === ball ? 0 : this.#iNum2;
    this.#iNum3 = this.#iNum3 === ball ? 0 : this.#iNum3;
    this.#iNum4 = this.#iNum4 === ball ? 0 : this.#iNum4;
    this.#iNum5 = this.#iNum5 === ball ? 0 : this.#iNum5;
    this.#nNum1 = this.#nNum1 === ball ? 0 : this.#nNum1;
    this.#nNum2 = this.#nNum2 === ball ? 0 : this.#nNum2;
    this.#nNum3 = this.#nNum3 === ball ? 0 : this.#nNum3;
    this.#nNum4 = this.#nNum4 === ball ? 0 : this.#nNum4;
    this.#nNum5 = this.#nNum5 === ball ? 0 : this.#nNum5;
    this.#gNum1 = this.#gNum1 === ball ? 0 : this.#gNum1;
    this.#gNum2 = this.#gNum2 === ball ? 0 : this.#gNum2;
    this.#gNum3 = this.#gNum3 === ball ? 0 : this.#gNum3;
    this.#gNum4 = this.#gNum4 === ball ? 0 : this.#gNum4;
    this.#gNum5 = this.#gNum5 === ball ? 0 : this.#gNum5;
    this.#oNum1 = this.#oNum1 === ball ? 0 : this.#oNum1;
    this.#oNum2 = this.#oNum2 === ball ? 0 : this.#oNum2;
    this.#oNum3 = this.#oNum3 === ball ? 0 : this.#oNum3;
    this.#oNum4 = this.#oNum4 === ball ? 0 : this.#oNum4;
    this.#oNum5 = this.#oNum5 === ball ? 0 : this.#oNum5;
  }

  gotBingo(): boolean {
    return (
      allZero(this.#bNum1, this.#iNum1, this.#nNum1, this.#gNum1, this.#oNum1) ||
      allZero(this.#bNum2, this.#iNum2, this.#nNum2, this.#gNum2, this.#oNum2) ||
      allZero(this.#bNum3, this.#iNum3, this.#nNum3, this.#gNum3, this.#oNum3) ||
      allZero(this.#bNum4, this.#iNum4, this.#nNum4, this.#gNum4, this.#oNum4) ||
      allZero(this.#bNum5, this.#iNum5, this.#nNum5, this.#gNum5, this.#oNum5) ||
      allZero(this.#bNum1, this.#bNum2, this.#bNum3, this.#bNum4, this.#bNum5) ||
      allZero(this.#iNum1, this.#iNum2, this.#iNum3, this.#iNum4, this.#iNum5) ||
      allZero(this.#nNum1, this.#nNum2, this.#nNum3, this.#nNum4, this.#nNum5) ||
      allZero(this.#gNum1, this.#gNum2, this.#gNum3, this.#gNum4, this.#gNum5) ||
      allZero(this.#oNum1, this.#oNum2, this.#oNum3, this.#oNum4, this.#oNum5) ||
      allZero(this.#bNum1, this.#iNum2, this.#nNum3, this.#gNum4, this.#oNum5) ||
      allZero(this.#oNum1, this.#gNum2, this.#nNum3, this.#iNum4, this.#bNum5)
    );
  }

  toString(): string {
    return (
      `|${two(this.#bNum1)}|${two(this.#iNum1)}|${two(this.#nNum1)}|${two(this.#gNum1)}|${two(this.#oNum1)}|\n` +
      `|${two(this.#bNum2)}|${two(this.#iNum2)}|${two(this.#nNum2)}|${two(this.#gNum2)}|${two(this.#oNum2)}|\n` +
      `|${two(this.#bNum3)}|${two(this.#iNum3)}|${two(this.#nNum3)}|${two(this.#gNum3)}|${two(this.#oNum3)}|\n` +
      `|${two(this.#bNum4)}|${two(this.#iNum4)}|${two(this.#nNum4)}|${two(this.#gNum4)}|${two(this.#oNum4)}|\n` +
      `|${two(this.#bNum5)}|${two(this.#iNum5)}|${two(this.#nNum5)}|${two(this.#gNum5)}|${two(this.#oNum5)}|\n`
    );
  }

  getbNum1(): number {
    return this.#bNum1;
  }
  setbNum1(value: number): void {
    this.#bNum1 = value;
  }

  getbNum2(): number {
    return this.#bNum2;
  }
  setbNum2(value: number): void {
    this.#bNum2 = value;
  }

  getbNum3(): number {
    return this.#bNum3;
  }
  setbNum3(value: number): void {
    this.#bNum3 = value;
  }

  getbNum4(): number {
    return this.#bNum4;
  }
  setbNum4(value: number): void {
    this.#bNum4 = value;
  }

  getbNum5(): number {
    return this.#bNum5;
  }
  setbNum5(value: number): void {
    this.#bNum5 = value;
  }

  getiNum1(): number {
    return this.#iNum1;
  }
  setiNum1(value: number): void {
    this.#iNum1 = value;
  }

  getiNum2(): number {
    return this.#iNum2;
  }
  setiNum2(value: number): void {
    this.#iNum2 = value;
  }

  getiNum3(): number {
    return this.#iNum3;
  }
  setiNum3(value: number): void {
    this.#iNum3 = value;
  }

  getiNum4(): number {
    return this.#iNum4;
  }
  setiNum4(value: number): void {
    this.#iNum4 = value;
  }

  getiNum5(): number {
    return this.#iNum5;
  }
  setiNum5(value: number): void {
    this.#iNum5 = value;
  }

  getnNum1(): number {
    return this.#nNum1;
  }
  setnNum1(value: number): void {
    this.#nNum1 = value;
  }

  getnNum2(): number {
    return this.#nNum2;
  }
  setnNum2(value: number): void {
    this.#nNum2 = value;
  }

  getnNum3(): number {
    return this.#nNum3;
  }
  setnNum3(value: number): void {
    this.#nNum3 = value;
  }

  getnNum4(): number {
    return this.#nNum4;
  }
  setnNum4(value: number): void {
    this.#nNum4 = value;
  }

  getnNum5(): number {
    return this.#nNum5;
  }
  setnNum5(value: number): void {
    this.#nNum5 = value;
  }

  getgNum1(): number {
    return this.#gNum1;
  }
  setgNum1(value: number): void {
    this.#gNum1 = value;
  }

  getgNum2(): number {
    return this.#gNum2;
  }
  setgNum2(value: number): void {
    this.#gNum2 = value;
  }

  getgNum3(): number {
    return this.#gNum3;
  }
  setgNum3(value: number): void {
    this.#gNum3 = value;
  }

  getgNum4(): number {
    return this.#gNum4;
  }
  setgNum4(value: number): void {
    this.#gNum4 = value;
  }

  getgNum5(): number {
    return this.#gNum5;
  }
  setgNum5(value: number): void {
    this.#gNum5 = value;
  }

  getoNum1(): number {
    return this.#oNum1;
  }
  setoNum1(value: number): void {
    this.#oNum1 = value;
  }

  getoNum2(): number {
    return this.#oNum2;
  }
  setoNum2(value: number): void {
    this.#oNum2 = value;
  }

  getoNum3(): number {
    return this.#oNum3;
  }
  setoNum3(value: number): void {
    this.#oNum3 = value;
  }

  getoNum4(): number {
    return this.#oNum4;
  }
  setoNum4(value: number): void {
    this.#oNum4 = value;
  }

  getoNum5(): number {
    return this.#oNum5;
  }
  setoNum5(value: number): void {
    this.#oNum5 = value;
  }
}

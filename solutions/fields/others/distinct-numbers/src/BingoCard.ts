// No number repeats: a string remembers those that are taken. Fields are filled through setters.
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

  private taken = ",";

  constructor() {
    this.setbNum1(this.unused(1));
    this.setbNum2(this.unused(1));
    this.setbNum3(this.unused(1));
    this.setbNum4(this.unused(1));
    this.setbNum5(this.unused(1));
    this.setiNum1(this.unused(16));
    this.setiNum2(this.unused(16));
    this.setiNum3(this.unused(16));
    this.setiNum4(this.unused(16));
    this.setiNum5(this.unused(16));
    this.setnNum1(this.unused(31));
    this.setnNum2(this.unused(31));
    this.setnNum3(this.unused(31));
    this.setnNum4(this.unused(31));
    this.setnNum5(this.unused(31));
    this.setgNum1(this.unused(46));
    this.setgNum2(this.unused(46));
    this.setgNum3(this.unused(46));
    this.setgNum4(this.unused(46));
    this.setgNum5(this.unused(46));
    this.setoNum1(this.unused(61));
    this.setoNum2(this.unused(61));
    this.setoNum3(this.unused(61));
    this.setoNum4(this.unused(61));
    this.setoNum5(this.unused(61));
  }

  private unused(lowest: number): number {
    let number;
    do {
      number = lowest + new Random().nextInt(15);
    } while (this.taken.includes(`,${number},`));
    this.taken += `${number},`;
    return number;
  }

  gotBingo(): boolean {
    if (this.bNum1 + this.iNum1 + this.nNum1 + this.gNum1 + this.oNum1 === 0) return true;
    if (this.bNum2 + this.iNum2 + this.nNum2 + this.gNum2 + this.oNum2 === 0) return true;
    if (this.bNum3 + this.iNum3 + this.nNum3 + this.gNum3 + this.oNum3 === 0) return true;
    if (this.bNum4 + this.iNum4 + this.nNum4 + this.gNum4 + this.oNum4 === 0) return true;
    if (this.bNum5 + this.iNum5 + this.nNum5 + this.gNum5 + this.oNum5 === 0) return true;
    if (this.bNum1 + this.bNum2 + this.bNum3 + this.bNum4 + this.bNum5 === 0) return true;
    if (this.iNum1 + this.iNum2 + this.iNum3 + this.iNum4 + this.iNum5 === 0) return true;
    if (this.nNum1 + this.nNum2 + this.nNum3 + this.nNum4 + this.nNum5 === 0) return true;
    if (this.gNum1 + this.gNum2 + this.gNum3 + this.gNum4 + this.gNum5 === 0) return true;
    if (this.oNum1 + this.oNum2 + this.oNum3 + this.oNum4 + this.oNum5 === 0) return true;
    if (this.bNum1 + this.iNum2 + this.nNum3 + this.gNum4 + this.oNum5 === 0) return true;
    if (this.oNum1 + this.gNum2 + this.nNum3 + this.iNum4 + this.bNum5 === 0) return true;
    return false;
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

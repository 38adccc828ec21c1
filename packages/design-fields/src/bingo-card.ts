import type { Card, Line, Marks, Rules } from "@bingo-kit/core";

/** In a field's name, the letter is the column and the digit is the row. A marked field holds 0. */
export class BingoCard {
  private bNum1: number;
  private bNum2: number;
  private bNum3: number;
  private bNum4: number;
  private bNum5: number;
  private iNum1: number;
  private iNum2: number;
  private iNum3: number;
  private iNum4: number;
  private iNum5: number;
  private nNum1: number;
  private nNum2: number;
  private nNum3: number;
  private nNum4: number;
  private nNum5: number;
  private gNum1: number;
  private gNum2: number;
  private gNum3: number;
  private gNum4: number;
  private gNum5: number;
  private oNum1: number;
  private oNum2: number;
  private oNum3: number;
  private oNum4: number;
  private oNum5: number;

  constructor(card: Card, rules: Rules) {
    this.bNum1 = card[0][0];
    this.bNum2 = card[1][0];
    this.bNum3 = card[2][0];
    this.bNum4 = card[3][0];
    this.bNum5 = card[4][0];
    this.iNum1 = card[0][1];
    this.iNum2 = card[1][1];
    this.iNum3 = card[2][1];
    this.iNum4 = card[3][1];
    this.iNum5 = card[4][1];
    this.nNum1 = card[0][2];
    this.nNum2 = card[1][2];
    this.nNum3 = rules.freeCentre ? 0 : card[2][2];
    this.nNum4 = card[3][2];
    this.nNum5 = card[4][2];
    this.gNum1 = card[0][3];
    this.gNum2 = card[1][3];
    this.gNum3 = card[2][3];
    this.gNum4 = card[3][3];
    this.gNum5 = card[4][3];
    this.oNum1 = card[0][4];
    this.oNum2 = card[1][4];
    this.oNum3 = card[2][4];
    this.oNum4 = card[3][4];
    this.oNum5 = card[4][4];
  }

  mark(ball: number): void {
    if (this.bNum1 === ball) this.bNum1 = 0;
    if (this.bNum2 === ball) this.bNum2 = 0;
    if (this.bNum3 === ball) this.bNum3 = 0;
    if (this.bNum4 === ball) this.bNum4 = 0;
    if (this.bNum5 === ball) this.bNum5 = 0;
    if (this.iNum1 === ball) this.iNum1 = 0;
    if (this.iNum2 === ball) this.iNum2 = 0;
    if (this.iNum3 === ball) this.iNum3 = 0;
    if (this.iNum4 === ball) this.iNum4 = 0;
    if (this.iNum5 === ball) this.iNum5 = 0;
    if (this.nNum1 === ball) this.nNum1 = 0;
    if (this.nNum2 === ball) this.nNum2 = 0;
    if (this.nNum3 === ball) this.nNum3 = 0;
    if (this.nNum4 === ball) this.nNum4 = 0;
    if (this.nNum5 === ball) this.nNum5 = 0;
    if (this.gNum1 === ball) this.gNum1 = 0;
    if (this.gNum2 === ball) this.gNum2 = 0;
    if (this.gNum3 === ball) this.gNum3 = 0;
    if (this.gNum4 === ball) this.gNum4 = 0;
    if (this.gNum5 === ball) this.gNum5 = 0;
    if (this.oNum1 === ball) this.oNum1 = 0;
    if (this.oNum2 === ball) this.oNum2 = 0;
    if (this.oNum3 === ball) this.oNum3 = 0;
    if (this.oNum4 === ball) this.oNum4 = 0;
    if (this.oNum5 === ball) this.oNum5 = 0;
  }

  // prettier-ignore
  completeLines(): Line[] {
    const lines: Line[] = [];
    if (this.bNum1 === 0 && this.iNum1 === 0 && this.nNum1 === 0 && this.gNum1 === 0 && this.oNum1 === 0) {
      lines.push({ kind: "row", index: 0 });
    }
    if (this.bNum2 === 0 && this.iNum2 === 0 && this.nNum2 === 0 && this.gNum2 === 0 && this.oNum2 === 0) {
      lines.push({ kind: "row", index: 1 });
    }
    if (this.bNum3 === 0 && this.iNum3 === 0 && this.nNum3 === 0 && this.gNum3 === 0 && this.oNum3 === 0) {
      lines.push({ kind: "row", index: 2 });
    }
    if (this.bNum4 === 0 && this.iNum4 === 0 && this.nNum4 === 0 && this.gNum4 === 0 && this.oNum4 === 0) {
      lines.push({ kind: "row", index: 3 });
    }
    if (this.bNum5 === 0 && this.iNum5 === 0 && this.nNum5 === 0 && this.gNum5 === 0 && this.oNum5 === 0) {
      lines.push({ kind: "row", index: 4 });
    }
    if (this.bNum1 === 0 && this.bNum2 === 0 && this.bNum3 === 0 && this.bNum4 === 0 && this.bNum5 === 0) {
      lines.push({ kind: "column", index: 0 });
    }
    if (this.iNum1 === 0 && this.iNum2 === 0 && this.iNum3 === 0 && this.iNum4 === 0 && this.iNum5 === 0) {
      lines.push({ kind: "column", index: 1 });
    }
    if (this.nNum1 === 0 && this.nNum2 === 0 && this.nNum3 === 0 && this.nNum4 === 0 && this.nNum5 === 0) {
      lines.push({ kind: "column", index: 2 });
    }
    if (this.gNum1 === 0 && this.gNum2 === 0 && this.gNum3 === 0 && this.gNum4 === 0 && this.gNum5 === 0) {
      lines.push({ kind: "column", index: 3 });
    }
    if (this.oNum1 === 0 && this.oNum2 === 0 && this.oNum3 === 0 && this.oNum4 === 0 && this.oNum5 === 0) {
      lines.push({ kind: "column", index: 4 });
    }
    if (this.bNum1 === 0 && this.iNum2 === 0 && this.nNum3 === 0 && this.gNum4 === 0 && this.oNum5 === 0) {
      lines.push({ kind: "diagonal", index: 0 });
    }
    if (this.oNum1 === 0 && this.gNum2 === 0 && this.nNum3 === 0 && this.iNum4 === 0 && this.bNum5 === 0) {
      lines.push({ kind: "diagonal", index: 1 });
    }
    return lines;
  }

  marks(): Marks {
    return [
      [this.bNum1 === 0, this.iNum1 === 0, this.nNum1 === 0, this.gNum1 === 0, this.oNum1 === 0],
      [this.bNum2 === 0, this.iNum2 === 0, this.nNum2 === 0, this.gNum2 === 0, this.oNum2 === 0],
      [this.bNum3 === 0, this.iNum3 === 0, this.nNum3 === 0, this.gNum3 === 0, this.oNum3 === 0],
      [this.bNum4 === 0, this.iNum4 === 0, this.nNum4 === 0, this.gNum4 === 0, this.oNum4 === 0],
      [this.bNum5 === 0, this.iNum5 === 0, this.nNum5 === 0, this.gNum5 === 0, this.oNum5 === 0],
    ];
  }
}

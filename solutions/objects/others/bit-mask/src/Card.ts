// Marks are the bits of one number. Bingo marks the cards itself, and remembers its winners.
export class Card {
  private readonly masks = new Map<number, number>();
  private marks = 0;

  constructor(private readonly numbers: number[][]) {
    numbers.flat().forEach((number, bit) => {
      this.masks.set(number, (this.masks.get(number) ?? 0) | (1 << bit));
    });
  }

  getNumber(row: number, column: number): number {
    return this.numbers[row][column];
  }

  isMarked(row: number, column: number): boolean {
    return ((this.marks >> (row * 5 + column)) & 1) === 1;
  }

  markNumber(number: number): void {
    this.marks |= this.masks.get(number) ?? 0;
  }

  get hasFullRow(): boolean {
    return [0, 5, 10, 15, 20].some((shift) => ((this.marks >> shift) & 0b11111) === 0b11111);
  }
}

// Marks are a Set of the numbers called. Fields are #private, and getCards gives a copy.
export class Card {
  readonly #rows: number[][];
  readonly #called = new Set<number>();

  constructor(numbers: number[][]) {
    this.#rows = structuredClone(numbers);
  }

  getNumber(row: number, column: number): number {
    return this.#rows[row][column];
  }

  isMarked(row: number, column: number): boolean {
    return this.#called.has(this.#rows[row][column]);
  }

  markNumber(number: number): void {
    this.#called.add(number);
  }

  hasFullRow(): boolean {
    return this.#rows.some((row) => row.every((number) => this.#called.has(number)));
  }
}

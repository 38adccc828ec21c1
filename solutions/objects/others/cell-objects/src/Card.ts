// Each cell is an object from a helper file. Methods are arrow functions on the instances.
import { Cell } from "./Cell.ts";

export class Card {
  private readonly cells: Cell[];

  constructor(numbers: number[][]) {
    this.cells = numbers.flat().map((number) => new Cell(number));
  }

  getNumber = (row: number, column: number): number => this.cells[row * 5 + column].number;

  isMarked = (row: number, column: number): boolean => this.cells[row * 5 + column].marked;

  markNumber = (number: number): void => {
    for (const cell of this.cells) cell.marked ||= cell.number === number;
  };
}

export class Cell {
  marked = false;

  constructor(readonly number: number) {}
}

// Debug printing left in, range checks, marks as a list of places, and labelled loops.
export class Card {
  public numbers: number[][] = [];
  public marked: string[] = [];

  public constructor(numbers: number[][]) {
    for (const row of numbers) this.numbers.push([...row]);
    console.log("new card", this);
  }

  public getNumber(row: number, column: number): number {
    if (row < 0 || row > 4 || column < 0 || column > 4) throw new RangeError("No such cell");
    return this.numbers[row][column];
  }

  public isMarked(row: number, column: number): boolean {
    return this.marked.indexOf(`${row},${column}`) !== -1;
  }

  public markNumber(number: number): void {
    let place = 0;
    while (place < 25) {
      const row = Math.floor(place / 5);
      const column = place % 5;
      if (this.getNumber(row, column) == number) {
        console.log(`marking ${number} at`, { row, column });
        this.marked.push(`${row},${column}`);
      }
      place++;
    }
  }
}

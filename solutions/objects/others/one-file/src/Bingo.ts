// All three classes in one file. A mark is a minus sign on a copy, and names are added to a string.
export class Card {
  private cells: number[][];

  constructor(numbers: number[][]) {
    this.cells = numbers.map((row) => row.slice());
  }

  getNumber(row: number, column: number): number {
    return Math.abs(this.cells[row][column]);
  }

  isMarked(row: number, column: number): boolean {
    return this.cells[row][column] < 0;
  }

  markNumber(number: number): void {
    for (const row of this.cells) {
      while (row.includes(number)) row[row.indexOf(number)] = -number;
    }
  }
}

export class Player {
  constructor(
    private name: string,
    private cards: Card[],
  ) {}

  getName(): string {
    return this.name;
  }

  getCards(): Card[] {
    return this.cards;
  }

  markNumber(number: number): void {
    for (let i = 0; i < this.cards.length; i++) this.cards[i].markNumber(number);
  }

  isWinner(): boolean {
    let won = false;
    for (const card of this.cards) {
      for (let r = 0; r < 5; r++) {
        let count = 0;
        for (let c = 0; c < 5; c++) if (card.isMarked(r, c)) count++;
        if (count === 5) won = true;
      }
    }
    return won;
  }
}

export class Bingo {
  constructor(private players: Player[]) {}

  play(number: number): string {
    let names = "";
    for (const player of this.players) player.markNumber(number);
    for (const player of this.players) {
      if (player.isWinner()) names += player.getName() + " ";
    }
    return names.trim();
  }
}

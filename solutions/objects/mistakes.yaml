# Model-written. Each entry edits one right answer: the reference, unless `answer` names another.

- name: a mark replaces the number in a copy
  task: 1
  cost: [2, 5]
  mistake: number-overwritten
  answer: one-file
  file: src/Bingo.ts
  edits: [{ find: "Math.abs(this.cells[row][column])", replace: "this.cells[row][column]" }]
- name: marking sets the number to 0
  task: 1
  cost: [2, 5]
  mistake: number-overwritten
  file: src/Card.ts
  edits: [{ find: "= true;", replace: "= true; this.numbers[row][column] = 0;" }]
- name: only the outer array is copied
  task: 1
  cost: [2, 5]
  mistake: caller-array-changed
  answer: one-file
  file: src/Bingo.ts
  edits: [{ find: "numbers.map((row) => row.slice())", replace: "[...numbers]" }]
- name: the rows are taken out of the caller's array
  task: 1
  cost: [2, 5]
  mistake: caller-array-changed
  answer: called-set
  file: src/Card.ts
  edits: [{ find: "structuredClone(numbers)", replace: "numbers.splice(0)" }]
- name: one row of marks fills the array
  task: 1
  cost: [4, 8]
  mistake: shared-rows
  file: src/Card.ts
  edits:
    - find: "numbers.map((row) => row.map(() => false))"
      replace: "Array(5).fill(Array(5).fill(false))"
- name: a mark forgets its row
  task: 1
  cost: [4, 8]
  mistake: shared-rows
  answer: chatty
  file: src/Card.ts
  edits:
    - { find: "indexOf(`${row},${column}`)", replace: "indexOf(`${column}`)" }
    - { find: "push(`${row},${column}`)", replace: "push(`${column}`)" }
- name: getNumber counts from 1
  task: 1
  cost: [2, 5]
  mistake: one-based
  file: src/Card.ts
  edits:
    - find: "return this.numbers[row][column]"
      replace: "return this.numbers[row - 1][column - 1]"
- name: both getters count from 1
  task: 1
  cost: [2, 5]
  mistake: one-based
  answer: called-set
  file: src/Card.ts
  edits:
    - { find: "return this.#rows[row][column]", replace: "return this.#rows[row - 1][column - 1]" }
    - { find: "has(this.#rows[row][column])", replace: "has(this.#rows[row - 1][column - 1])" }
- name: getNumber is misspelt
  task: 1
  cost: [6, 12]
  mistake: missing-method
  file: src/Card.ts
  edits: [{ find: "getNumber(", replace: "getNum(" }]
- name: only the first match is marked
  task: 1
  cost: [2, 5]
  file: src/Card.ts
  edits: [{ find: "= true;", replace: "= true; return;" }]
- name: a second call takes the mark off
  task: 1
  cost: [2, 5]
  answer: bit-mask
  file: src/Card.ts
  edits: [{ find: "this.marks |=", replace: "this.marks ^=" }]
- name: the last row is never marked
  task: 1
  cost: [4, 8]
  file: src/Card.ts
  edits: [{ find: "row < SIZE; row++) { for", replace: "row < SIZE - 1; row++) { for" }]
- name: rows and columns are swapped throughout
  task: 1
  cost: [10, 18]
  file: src/Card.ts
  edits:
    - { find: "return this.numbers[row][column]", replace: "return this.numbers[column][row]" }
    - { find: "return this.marks[row][column]", replace: "return this.marks[column][row]" }
- name: the loop in markNumber never steps
  task: 1
  cost: [18, 27]
  mistake: endless-loop
  answer: chatty
  file: src/Card.ts
  edits: [{ find: "place++;", replace: "" }]

- name: the first row is skipped
  task: 2
  cost: [6, 12]
  mistake: row-missed
  answer: chatty
  file: src/Player.ts
  edits: [{ find: "row >= 0", replace: "row > 0" }]
- name: the last row is skipped
  task: 2
  cost: [6, 12]
  mistake: row-missed
  file: src/Card.ts
  edits: [{ find: "row < SIZE; row++) { if", replace: "row < SIZE - 1; row++) { if" }]
- name: the indexes are swapped
  task: 2
  cost: [10, 18]
  mistake: column-wins
  file: src/Card.ts
  edits: [{ find: "isMarked(row, column)", replace: "isMarked(column, row)" }]
- name: a column wins too
  task: 2
  cost: [4, 8]
  mistake: column-wins
  answer: cell-objects
  file: src/Player.ts
  edits:
    - find: "FIVE.every((column) => card.isMarked(row, column))"
      replace: "FIVE.every((i) => card.isMarked(row, i)) || FIVE.every((i) => card.isMarked(i, row))"
- name: only the first card is judged
  task: 2
  cost: [4, 8]
  mistake: several-cards
  file: src/Player.ts
  edits: [{ find: "return true; } }", replace: "return true; } return false; }" }]
- name: only the first card is marked
  task: 2
  cost: [4, 8]
  mistake: several-cards
  answer: one-file
  file: src/Bingo.ts
  edits: [{ find: "i < this.cards.length", replace: "i < 1" }]
- name: the marks of all cards are pooled
  task: 2
  cost: [4, 8]
  mistake: several-cards
  answer: cell-objects
  file: src/Player.ts
  edits:
    - find: "this.cards.some((card) => FIVE.some((row) => FIVE.every((column) => card.isMarked(row, column))),"
      replace: "FIVE.some((r) => FIVE.every((c) => this.cards.some((card) => card.isMarked(r, c)))"
- name: the last card decides
  task: 2
  cost: [4, 8]
  mistake: several-cards
  answer: one-file
  file: src/Bingo.ts
  edits: [{ find: "for (let r = 0;", replace: "won = false; for (let r = 0;" }]
- name: four marks are enough
  task: 2
  cost: [4, 8]
  file: src/Card.ts
  edits: [{ find: "boolean { for (let column = 0", replace: "boolean { for (let column = 1" }]
- name: a win is noticed only while marking
  task: 2
  cost: [2, 5]
  file: src/Player.ts
  edits:
    - {
        find: "card.markNumber(number); }",
        replace: "card.markNumber(number); } this.won = this.look();",
      }
    - {
        find: "isWinner(): boolean {",
        replace: "won = false; isWinner() { return this.won; } look(): boolean {",
      }
- name: getCards is left out
  task: 2
  cost: [4, 8]
  mistake: missing-method
  answer: called-set
  file: src/Player.ts
  edits: [{ find: "getCards()", replace: "cards()" }]
- name: the loop over the rows runs the wrong way
  task: 2
  cost: [18, 27]
  mistake: endless-loop
  answer: chatty
  file: src/Player.ts
  edits: [{ find: "row--", replace: "row++" }]

- name: the names are not trimmed
  task: 3
  cost: [2, 5]
  mistake: trailing-space
  answer: one-file
  file: src/Bingo.ts
  edits: [{ find: "names.trim()", replace: "names" }]
- name: a space goes before every name
  task: 3
  cost: [2, 5]
  mistake: trailing-space
  answer: chatty
  file: src/Bingo.ts
  edits: [{ find: "if (this.result.length > 0)", replace: "" }]
- name: the names are joined with nothing
  task: 3
  cost: [4, 8]
  mistake: no-separator
  file: src/Bingo.ts
  edits: [{ find: 'join(" ")', replace: 'join("")' }]
- name: no space is added
  task: 3
  cost: [4, 8]
  mistake: no-separator
  answer: one-file
  file: src/Bingo.ts
  edits: [{ find: '+ " "', replace: "" }]
- name: the loop returns at the first winner
  task: 3
  cost: [10, 18]
  mistake: first-winner-only
  file: src/Bingo.ts
  edits: [{ find: "winners.push(player.getName());", replace: "return player.getName();" }]
- name: only the first of the winners is kept
  task: 3
  cost: [6, 12]
  mistake: first-winner-only
  answer: called-set
  file: src/Bingo.ts
  edits: [{ find: '.join(" ")', replace: '.at(0) ?? ""' }]
- name: the string is never cleared
  task: 3
  cost: [2, 5]
  mistake: names-repeated
  answer: chatty
  file: src/Bingo.ts
  edits: [{ find: 'this.result = "";', replace: "" }]
- name: the list is a field
  task: 3
  cost: [2, 5]
  mistake: names-repeated
  file: src/Bingo.ts
  edits:
    - { find: "const winners: string[] = [];", replace: "const winners = this.winners;" }
    - { find: "play(number", replace: "winners: string[] = []; play(number" }
- name: a name inside another is taken for a repeat
  task: 3
  cost: [2, 5]
  answer: one-file
  file: src/Bingo.ts
  edits:
    - find: "if (player.isWinner())"
      replace: "if (player.isWinner() && !names.includes(player.getName()))"
- name: the names are sorted
  task: 3
  cost: [6, 12]
  file: src/Bingo.ts
  edits: [{ find: "winners.join", replace: "winners.sort().join" }]
- name: winners are listed in the order in which they won
  task: 3
  cost: [2, 5]
  answer: bit-mask
  file: src/Bingo.ts
  edits:
    [
      {
        find: "this.players.filter((player) => this.winners.has(player))",
        replace: "[...this.winners]",
      },
    ]
- name: the win is tested before the number is marked
  task: 3
  cost: [6, 12]
  file: src/Bingo.ts
  edits:
    - find: "player.markNumber(number); if (player.isWinner())"
      replace: "const won = player.isWinner(); player.markNumber(number); if (won)"
- name: each call clears the earlier marks
  task: 1
  cost: [10, 18]
  file: src/Card.ts
  edits:
    [
      {
        find: "this.marks[row][column] = true; }",
        replace: "this.marks[row][column] = true; } else { this.marks[row][column] = false; }",
      },
    ]

- name: asking whether a cell is marked marks it
  task: 1
  cost: [10, 18]
  file: src/Card.ts
  edits:
    [{ find: "return this.marks[row][column]", replace: "return (this.marks[row][column] = true)" }]
- name: markNumber marks nothing
  task: 1
  cost: [10, 18]
  file: src/Card.ts
  edits: [{ find: "= true;", replace: "= false;" }]
- name: isMarked counts from 1, and the search for a row from 0
  task: 1
  cost: [2, 5]
  mistake: one-based
  file: src/Card.ts
  edits:
    [{ find: "return this.marks[row][column]", replace: "return this.marks[row - 1][column - 1]" }]
- name: no player has won
  task: 2
  cost: [18, 27]
  file: src/Player.ts
  edits: [{ find: "if (card.hasWon())", replace: "if (card.hasWon() && this.cards.length < 0)" }]
- name: players who have not won leave a space
  task: 3
  cost: [2, 5]
  mistake: trailing-space
  answer: one-file
  file: src/Bingo.ts
  edits: [{ find: 'getName() + " ";', replace: 'getName(); names += " ";' }]

- name: Bingo is the default export
  task: 4
  cost: [4, 8]
  file: src/Bingo.ts
  edits: [{ find: "export class", replace: "export default class" }]
- name: isMarked is declared in lower case
  task: 4
  cost: [4, 8]
  mistake: missing-method
  file: src/Card.ts
  edits: [{ find: "isMarked(row: number", replace: "ismarked(row: number" }]

# Programs that keep their state in other ways.
- name: cards made from one array share their marks
  task: 1
  cost: [2, 5]
  file: src/Card.ts
  edits:
    - find: "this.marks = numbers.map((row) => row.map(() => false));"
      replace: "this.marks = known.get(numbers) ?? numbers.map((row) => row.map(() => false)); known.set(numbers, this.marks);"
    - find: "export class Card"
      replace: "const known = new Map<number[][], boolean[][]>(); export class Card"
- name: a counter for each row counts a repeated call
  task: 2
  cost: [3, 15]
  file: src/Player.ts
  edits:
    - find: "card.markNumber(number);"
      replace: "card.markNumber(number); for (let at = 0; at < 25; at++) if ((card as any).getNumber(Math.floor(at / 5), at % 5) === number) this.counts[this.cards.indexOf(card) * 5 + Math.floor(at / 5)]++;"
    - find: "isWinner(): boolean {"
      replace: "counts = new Array<number>(50).fill(0); isWinner(): boolean { if (this.counts.includes(5)) return true;"
- name: the whole card is needed
  task: 2
  cost: [18, 27]
  file: src/Card.ts
  edits:
    - find: "if (this.isRowFull(row))"
      replace: "if ([0, 1, 2, 3, row].every((each) => this.isRowFull(each)) && row === 4)"
- name: a winner stops marking
  task: 2
  cost: [4, 8]
  file: src/Player.ts
  edits:
    - find: "markNumber(number: number): void {"
      replace: "markNumber(number: number): void { if (this.isWinner()) return;"
- name: the winning card is moved to the front
  task: 2
  cost: [4, 8]
  file: src/Player.ts
  edits:
    - find: "if (card.hasWon()) {"
      replace: "if (card.hasWon()) { this.cards.unshift(...this.cards.splice(this.cards.indexOf(card), 1));"
- name: a repeated call gets the last answer
  task: 3
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "play(number: number): string {"
      replace: 'last = [0, ""] as [number, string]; play(number: number): string { if (number === this.last[0]) return this.last[1];'
    - find: 'return winners.join(" ");'
      replace: 'return (this.last = [number, winners.join(" ")])[1];'
- name: commas in the list are turned into spaces
  task: 3
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: 'winners.join(" ")'
      replace: 'String(winners).replaceAll(",", " ")'

# Objects that are made while others are in use, and the extremes that the handout allows.
- name: all cards share their marks, and a new card wipes them
  task: 1
  cost: [5, 8]
  answer: chatty
  file: src/Card.ts
  edits:
    - { find: "export class Card", replace: "const marked: string[] = []; export class Card" }
    - { find: "marked: string[] = []; public", replace: "marked = marked; public" }
    - { find: 'console.log("new card", this);', replace: "marked.length = 0;" }
- name: all games share the players of the latest
  task: 3
  cost: [4, 8]
  answer: cell-objects
  file: src/Bingo.ts
  edits:
    - find: "constructor(readonly players: Player[]) {}"
      replace: "static players: Player[]; constructor(players: Player[]) { Bingo.players = players; }"
    - { find: "this.players", replace: "Bingo.players" }
- name: a row needs five different numbers
  task: 2
  cost: [6, 12]
  answer: called-set
  file: src/Card.ts
  edits: [{ find: "row.every(", replace: "new Set(row).size === 5 && row.every(" }]
- name: a game ends after 90 calls
  task: 3
  cost: [2, 5]
  answer: called-set
  file: src/Bingo.ts
  edits:
    - find: "play(number: number): string {"
      replace: '#calls = 0; play(number: number): string { if (++this.#calls > 90) return "";'
- name: the constructor of Card fills rows that it has not made
  task: 1
  cost: [30, 30]
  answer: cell-objects
  file: src/Card.ts
  edits:
    - find: "this.cells = numbers.flat()"
      replace: "const rows: number[][] = []; rows[0][0] = 0; this.cells = numbers.flat()"

- name: grid asks for only three corners
  task: 1
  cost: [10, 18]
  file: grid/src/Bingo.ts
  edits: [{ find: "+ card[4][4] === 0", replace: "=== 0" }]

- name: grid takes the wrong cell for a corner
  task: 1
  cost: [23, 33]
  file: grid/src/Bingo.ts
  edits: [{ find: "card[4][0] + card[4][4]", replace: "card[4][0] + card[4][3]" }]

- name: grid asks for the centre too
  task: 1
  cost: [15, 33]
  file: grid/src/Bingo.ts
  edits: [{ find: "+ card[4][4] === 0", replace: "+ card[4][4] + card[2][2] === 0" }]

- name: grid has lost its diagonals
  task: 1
  cost: [10, 18]
  file: grid/src/Bingo.ts
  edits:
    [{ find: "fromLeft === 0 || fromRight === 0", replace: "fromLeft === 0 && fromRight === 0" }]

- name: grid now calls a column a row
  task: 1
  cost: [8, 8]
  file: grid/src/Bingo.ts
  edits: [{ find: "return VERTICAL;", replace: "return HORIZONTAL;" }]

- name: fields has || among its corners
  task: 2
  cost: [10, 18]
  file: fields/src/BingoCard.ts
  edits:
    [
      {
        find: "this.oNum1 === 0 && this.bNum5 === 0 && this.oNum5",
        replace: "this.oNum1 === 0 || this.bNum5 === 0 && this.oNum5",
      },
    ]

- name: fields never uses its corners
  task: 2
  cost: [33, 33]
  file: fields/src/BingoCard.ts
  edits: [{ find: "|| hasCorners;", replace: ";" }]

- name: fields lists its corners in an array
  task: 2
  cost: [8, 8]
  file: fields/src/BingoCard.ts
  edits:
    [
      {
        find: "this.bNum1 === 0 && this.oNum1 === 0 && this.bNum5 === 0 && this.oNum5 === 0;",
        replace: "[this.bNum1, this.oNum1, this.bNum5, this.oNum5].every((cell) => cell === 0);",
      },
    ]

- name: objects looks only at the first card
  task: 3
  cost: [16, 16]
  file: objects/src/Player.ts
  edits:
    - find: "if (card.hasWon())"
      replace: 'if (card === this.cards[0] ? card.hasWon() : [0, 1, 2, 3, 4].some((row) => card["isRowFull"](row)))'

- name: objects adds up corners across cards
  task: 3
  cost: [10, 18]
  file: objects/src/Player.ts
  edits:
    - find: "if (card.hasWon())"
      replace: "if (card.hasWon() || [0, 4].every((row) => [0, 4].every((column) => this.cards.some((one) => one.isMarked(row, column)))))"

- name: objects wins on the corners alone
  task: 3
  cost: [10, 18]
  file: objects/src/Card.ts
  edits:
    [{ find: "if (this.isRowFull(row))", replace: "if (this.hasCorners() && this.isRowFull(row))" }]

- name: objects reaches into a private method
  task: 3
  cost: [8, 8]
  file: objects/src/Player.ts
  edits: [{ find: "card.hasWon()", replace: "card.hasCorners() || card.hasWon()" }]

- name: the test expects a win too soon
  task: 1
  cost: [25, 25]
  file: src/testBoard.ts
  edits: [{ find: "board.hasWon(), false", replace: "board.hasWon(), true" }]

- name: the test never throws
  task: 1
  cost: [25, 25]
  file: src/testBoard.ts
  edits: [{ find: "throw new Error(", replace: "console.log(" }]

- name: the test counts rows from 1
  task: 1
  cost: [25, 25]
  file: src/testBoard.ts
  edits: [{ find: "board.isMarked(row, column)", replace: "board.isMarked(row + 1, column)" }]

- name: the test uses a card that breaks the rules
  task: 1
  cost: [25, 25]
  file: src/testBoard.ts
  edits:
    [
      {
        find: "expectWinOnLast(makeBoard(SAMPLE_CARD)",
        replace: "expectWinOnLast(makeBoard([balls])",
      },
    ]

- name: the test calls no ball that is off the card
  task: 1
  cost: [3, 3]
  file: src/testBoard.ts
  edits: [{ find: ", NOT_ON_THE_CARD]", replace: "]" }]

- name: the test tries only whole patterns
  task: 1
  cost: [6, 6]
  file: src/testBoard.ts
  edits: [{ find: "board.hasWon(), false", replace: "false, false" }]

- name: the test has one diagonal twice
  task: 1
  cost: [3, 3]
  file: src/testBoard.ts
  edits: [{ find: "[4 - step]", replace: "[step]" }]

- name: GridBoard copies only the list of rows
  task: 2
  cost: [3, 3]
  file: grid/src/GridBoard.ts
  edits: [{ find: "numbers.map((row) => [...row])", replace: "[...numbers]" }]

- name: GridBoard swaps the row and the column
  task: 2
  cost: [7, 7]
  file: grid/src/GridBoard.ts
  edits: [{ find: "[row][column]", replace: "[column][row]" }]

- name: GridBoard looks at the corners itself
  task: 2
  cost: [4, 4]
  file: grid/src/GridBoard.ts
  edits:
    - find: "!== NO_WIN"
      replace: "!== NO_WIN || [0, 4].every((row) => this.isMarked(row, 0) && this.isMarked(row, 4))"

- name: grid asks for only three corners
  task: 2
  cost: [3, 5]
  file: grid/src/Bingo.ts
  edits: [{ find: "+ card[4][4] === 0", replace: "=== 0" }]

- name: grid has an old bug in its diagonals
  task: 2
  cost: [2, 2]
  file: grid/src/Bingo.ts
  edits: [{ find: "fromLeft === 0 || fromRight === 0", replace: "fromLeft === 0" }]

- name: FieldsBoard reads one wrong field
  task: 3
  cost: [7, 7]
  file: fields/src/FieldsBoard.ts
  edits: [{ find: "getgNum2()", replace: "getgNum3()" }]

- name: every FieldsBoard uses Bingo.gameCard
  task: 3
  cost: [3, 3]
  file: fields/src/FieldsBoard.ts
  edits:
    - find: "private readonly card = new BingoCard(); constructor(numbers: number[][]) {"
      replace: "get card() { return Bingo.gameCard; } constructor(numbers: number[][]) { Bingo.gameCard = new BingoCard();"

- name: fields never uses its corners
  task: 3
  cost: [3, 3]
  file: fields/src/BingoCard.ts
  edits: [{ find: "|| hasCorners;", replace: ";" }]

- name: FieldsBoard never wins
  task: 3
  cost: [15, 15]
  file: fields/src/FieldsBoard.ts
  edits: [{ find: "this.card.gotBingo()", replace: "false" }]

- name: objects still wins only on a row
  task: 4
  cost: [7, 7]
  file: objects/src/Card.ts
  edits: [{ find: "this.hasColumn() || this.hasDiagonal() || this.hasCorners()", replace: "false" }]

- name: objects also wins on the inner corners
  task: 4
  cost: [2, 2]
  file: objects/src/Card.ts
  edits:
    - find: "|| this.hasCorners()"
      replace: "|| this.hasCorners() || [1, 3].every((row) => this.isMarked(row, 1) && this.isMarked(row, 3))"

- name: ObjectsBoard goes round its Player
  task: 4
  cost: [4, 4]
  file: objects/src/ObjectsBoard.ts
  edits: [{ find: "this.player.isWinner()", replace: "this.card.hasWon()" }]

- name: ObjectsBoard never finishes a call
  task: 4
  cost: [25, 25]
  file: objects/src/ObjectsBoard.ts
  edits:
    [
      {
        find: "this.player.markNumber(ball);",
        replace: "while (ball > 0) this.player.markNumber(ball);",
      },
    ]

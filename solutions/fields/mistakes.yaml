# Model-written. Each entry edits one right answer: the reference, unless `answer` names another.

- name: one field starts its range a step low
  task: 1
  cost: [4, 8]
  mistake: column-range
  file: src/BingoCard.ts
  edits: [{ find: "iNum4 = random.nextInt(15) + 16", replace: "iNum4 = random.nextInt(15) + 15" }]
- name: the top of each range never comes up
  task: 1
  cost: [4, 8]
  mistake: column-range
  answer: async-main
  file: src/Bingo.ts
  edits: [{ find: "high - low + 1", replace: "high - low" }]
- name: one field is filled twice, and another never
  task: 1
  cost: [4, 8]
  mistake: wrong-field
  file: src/BingoCard.ts
  edits: [{ find: "this.gNum3 = random", replace: "this.gNum2 = random" }]
- name: a setter writes its neighbour's field
  task: 1
  cost: [2, 5]
  mistake: wrong-field
  file: src/BingoCard.ts
  edits: [{ find: "this.nNum4 = value", replace: "this.nNum5 = value" }]
- name: a getter reads its neighbour's field
  task: 1
  cost: [2, 5]
  mistake: wrong-field
  answer: chatty
  file: src/BingoCard.ts
  edits: [{ find: "return this.oNum2;", replace: "return this.oNum1;" }]
- name: the search for an unused number never ends
  task: 1
  cost: [15, 15]
  mistake: endless-loop
  answer: distinct-numbers
  file: src/BingoCard.ts
  edits: [{ find: "nextInt(15)", replace: "nextInt(4)" }]

- name: a diagonal has no condition
  task: 2
  cost: [4, 8]
  mistake: line-missed
  answer: by-column
  file: src/BingoCard.ts
  edits: [{ find: "|| fromRight", replace: "" }]
- name: the columns are left out
  task: 2
  cost: [4, 8]
  mistake: line-missed
  file: src/BingoCard.ts
  edits: [{ find: "hasRow || hasColumn", replace: "hasRow" }]
- name: a row's condition names a field of the row above
  task: 2
  cost: [4, 8]
  mistake: wrong-field
  file: src/BingoCard.ts
  edits: [{ find: "this.gNum4 === 0 && this.oNum4", replace: "this.gNum4 === 0 && this.oNum3" }]
- name: a column's condition names one field twice
  task: 2
  cost: [4, 8]
  mistake: wrong-field
  answer: distinct-numbers
  file: src/BingoCard.ts
  edits: [{ find: "this.iNum3 + this.iNum4", replace: "this.iNum3 + this.iNum3" }]
- name: one && is ||
  task: 2
  cost: [4, 8]
  mistake: or-for-and
  file: src/BingoCard.ts
  edits: [{ find: "this.iNum2 === 0 && this.nNum2", replace: "this.iNum2 === 0 || this.nNum2" }]
- name: any one mark wins
  task: 2
  cost: [18, 27]
  mistake: or-for-and
  answer: hash-fields
  file: src/BingoCard.ts
  edits: [{ find: "!(a || b || c || d || e)", replace: "!a || !b || !c || !d || !e" }]
- name: the four corners win too
  task: 2
  cost: [2, 5]
  file: src/BingoCard.ts
  edits:
    - find: "return hasRow"
      replace: "return this.bNum1 + this.bNum5 + this.oNum1 + this.oNum5 === 0 || hasRow"
- name: every line is a field short
  task: 2
  cost: [4, 12]
  answer: hash-fields
  file: src/BingoCard.ts
  edits: [{ find: "d || e)", replace: "d)" }]

- name: 75 never comes up
  task: 3
  cost: [4, 8]
  mistake: ball-range
  file: src/Bingo.ts
  edits: [{ find: "nextInt(BALLS) + 1", replace: "nextInt(BALLS)" }]
- name: 1 never comes up
  task: 3
  cost: [4, 8]
  mistake: ball-range
  answer: hash-fields
  file: src/Bingo.ts
  edits: [{ find: "nextInt(75)", replace: "nextInt(74)" }]
- name: 76 comes up
  task: 3
  cost: [4, 8]
  mistake: ball-range
  answer: chatty
  file: src/Bingo.ts
  edits: [{ find: "nextInt(75)", replace: "nextInt(76)" }]
- name: 26 balls
  task: 3
  cost: [4, 8]
  mistake: draw-count
  file: src/Bingo.ts
  edits: [{ find: "draw < DRAWS", replace: "draw <= DRAWS" }]
- name: 24 different balls
  task: 3
  cost: [4, 8]
  mistake: draw-count
  answer: distinct-numbers
  file: src/Bingo.ts
  edits: [{ find: "let count = 0", replace: "let count = 1" }]
- name: 30 balls, by column
  task: 3
  cost: [4, 8]
  mistake: draw-count
  answer: by-column
  file: src/Bingo.ts
  edits: [{ find: "turn <= 25", replace: "turn <= 30" }]
- name: 24 balls, by column
  task: 3
  cost: [4, 8]
  mistake: draw-count
  answer: by-column
  file: src/Bingo.ts
  edits: [{ find: "turn <= 25", replace: "turn < 25" }]
- name: 75 balls
  task: 3
  cost: [4, 8]
  mistake: draw-count
  answer: chatty
  file: src/Bingo.ts
  edits: [{ find: "i < 25", replace: "i < 75" }]
- name: a match calls its neighbour's setter
  task: 3
  cost: [4, 8]
  mistake: wrong-field
  file: src/Bingo.ts
  edits: [{ find: "card.setiNum3(0)", replace: "card.setiNum2(0)" }]
- name: a test reads a field of another column
  task: 3
  cost: [4, 8]
  mistake: wrong-field
  answer: distinct-numbers
  file: src/Bingo.ts
  edits: [{ find: "ball === card.getgNum5()", replace: "ball === card.getnNum5()" }]
- name: the field is set to the ball
  task: 3
  cost: [4, 8]
  answer: hash-fields
  file: src/BingoCard.ts
  edits: [{ find: "this.#bNum2 === ball ? 0", replace: "this.#bNum2 === ball ? -1" }]
- name: the count of balls never grows
  task: 3
  cost: [18, 18]
  mistake: endless-loop
  answer: distinct-numbers
  file: src/Bingo.ts
  edits: [{ find: "count++;", replace: "" }]

- name: each column is printed as a row
  task: 4
  cost: [4, 8]
  mistake: card-transposed
  file: src/Bingo.ts
  edits:
    - find: 'console.log(" B I N G O");'
      replace: |
        console.log(card.getbNum1(), card.getbNum2(), card.getbNum3(), card.getbNum4(), card.getbNum5());
        console.log(card.getiNum1(), card.getiNum2(), card.getiNum3(), card.getiNum4(), card.getiNum5());
        console.log(card.getnNum1(), card.getnNum2(), card.getnNum3(), card.getnNum4(), card.getnNum5());
        console.log(card.getgNum1(), card.getgNum2(), card.getgNum3(), card.getgNum4(), card.getgNum5());
        console.log(card.getoNum1(), card.getoNum2(), card.getoNum3(), card.getoNum4(), card.getoNum5());
    - { find: "console.log(pad(b) + pad(i) + pad(n) + pad(g) + pad(o));", replace: "" }
- name: a printed row names the wrong getter
  task: 4
  cost: [4, 8]
  mistake: wrong-field
  answer: chatty
  file: src/print.ts
  edits: [{ find: "getgNum4", replace: "getgNum3" }]
- name: no else
  task: 4
  cost: [2, 5]
  mistake: no-losing-message
  file: src/Bingo.ts
  edits: [{ find: 'console.log("No BINGO");', replace: "" }]
- name: no losing message under a BINGO header
  task: 4
  cost: [2, 5]
  mistake: no-losing-message
  answer: distinct-numbers
  file: src/Bingo.ts
  edits: [{ find: '"no bingo..."', replace: '""' }]
- name: the losing message is in other words
  task: 4
  cost: [2, 5]
  file: src/Bingo.ts
  edits: [{ find: '"No BINGO"', replace: '"You lose"' }]
- name: the verdicts are swapped
  task: 4
  cost: [4, 8]
  answer: distinct-numbers
  file: src/Bingo.ts
  edits: [{ find: "console.log(won ?", replace: "console.log(!won ?" }]
- name: a win is not counted
  task: 4
  cost: [2, 5]
  mistake: total-not-counted
  file: src/Bingo.ts
  edits: [{ find: "Bingo.totalGamesWon++;", replace: "" }]
- name: the total is set to 1
  task: 4
  cost: [2, 5]
  mistake: total-not-counted
  answer: distinct-numbers
  file: src/Bingo.ts
  edits: [{ find: "+= 1", replace: "= +1" }]
- name: every game is counted
  task: 4
  cost: [2, 5]
  answer: distinct-numbers
  file: src/Bingo.ts
  edits: [{ find: "if (won) this", replace: "this" }]

- name: the card is made before the loop
  task: 5
  cost: [2, 5]
  mistake: card-reused
  file: src/Bingo.ts
  edits:
    - find: "do { Bingo.gameCard = new BingoCard();"
      replace: "Bingo.gameCard = new BingoCard(); do {"
- name: the card is made only where it is declared
  task: 5
  cost: [2, 5]
  mistake: card-reused
  answer: hash-fields
  file: src/Bingo.ts
  edits: [{ find: "Bingo.gameCard = new BingoCard();", replace: "" }]
- name: the total is reset in the loop
  task: 5
  cost: [2, 5]
  mistake: total-not-counted
  answer: distinct-numbers
  file: src/Bingo.ts
  edits: [{ find: "this.totalGamesWon = 0; do {", replace: "do { this.totalGamesWon = 0;" }]
- name: the games played are shown in place of the games won
  task: 5
  cost: [2, 5]
  answer: by-column
  file: src/Bingo.ts
  edits: [{ find: "${Bingo.totalGamesWon} of", replace: "" }]
- name: the answers are the wrong way round
  task: 5
  cost: [4, 8]
  file: src/Bingo.ts
  edits: [{ find: "answer === YES", replace: "answer !== YES" }]
- name: the result is shown before the game is played
  task: 5
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "Bingo.playGame(); Bingo.determineWinner();"
      replace: "Bingo.determineWinner(); Bingo.playGame();"

- name: a row is printed from an array
  task: 6
  cost: [2, 5]
  mistake: uses-array
  file: src/Bingo.ts
  edits:
    - find: "pad(b) + pad(i) + pad(n) + pad(g) + pad(o)"
      replace: '[b, i, n, g, o].map(pad).join("")'
- name: a helper file splits a string
  task: 6
  cost: [2, 5]
  mistake: uses-array
  answer: chatty
  file: src/print.ts
  edits: [{ find: '" B I N G O"', replace: '"BINGO".split("").join("   ")' }]
- name: the balls come from Math.random
  task: 6
  cost: [2, 5]
  mistake: uses-math-random
  file: src/Bingo.ts
  edits: [{ find: "random.nextInt(BALLS)", replace: "Math.floor(Math.random() * BALLS)" }]
- name: random is taken out of Math
  task: 6
  cost: [2, 5]
  mistake: uses-math-random
  answer: distinct-numbers
  file: src/BingoCard.ts
  edits:
    - { find: "let number;", replace: "let number; const { random } = Math;" }
    - { find: "new Random().nextInt(15)", replace: "Math.floor(random() * 15)" }
- name: main has a while loop
  task: 6
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - { find: "let answer: number; do {", replace: "let answer = YES; while (answer === YES) {" }
    - { find: "} while (answer === YES);", replace: "}" }
- name: gotBingo is named but not called
  task: 4
  cost: [6, 12]
  file: src/Bingo.ts
  edits: [{ find: "if (card.gotBingo())", replace: "if (Boolean(card.gotBingo))" }]

- name: the balls count upward from a random one
  task: 3
  cost: [10, 18]
  mistake: not-random
  file: src/Bingo.ts
  edits:
    - { find: "new Random();", replace: "new Random(); const first = random.nextInt(75);" }
    - { find: "random.nextInt(BALLS) + 1", replace: "((first + draw) % BALLS) + 1" }
- name: the ball is never drawn, and stays 0
  task: 3
  cost: [10, 18]
  mistake: ball-range
  answer: chatty
  file: src/Bingo.ts
  edits: [{ find: "rng.nextInt(75) + 1", replace: "Number()" }]
- name: 0 comes up
  task: 3
  cost: [4, 8]
  mistake: ball-range
  file: src/Bingo.ts
  edits: [{ find: "nextInt(BALLS) + 1", replace: "nextInt(BALLS + 1)" }]
- name: every card is the same
  task: 1
  cost: [10, 18]
  answer: async-main
  file: src/Bingo.ts
  edits: [{ find: "new Random().nextInt(high - low + 1)", replace: "((high - low) % 3)" }]
- name: no card has won
  task: 2
  cost: [18, 27]
  file: src/BingoCard.ts
  edits: [{ find: "hasRow || hasColumn || hasDiagonal", replace: "false" }]
- name: every card has won
  task: 2
  cost: [18, 27]
  file: src/BingoCard.ts
  edits: [{ find: "hasRow || hasColumn || hasDiagonal", replace: "true" }]
- name: the result comes before the card
  task: 4
  cost: [2, 6]
  answer: chatty
  file: src/Bingo.ts
  edits:
    - { find: "printCard(Bingo.gameCard); if", replace: "if" }
    - { find: 'this time.");', replace: 'this time."); printCard(Bingo.gameCard);' }
- name: Math goes by another name
  task: 6
  cost: [2, 5]
  mistake: uses-math-random
  file: src/Bingo.ts
  edits:
    - { find: "const YES = 1;", replace: "const YES = 1; const M = Math;" }
    - { find: "random.nextInt(BALLS)", replace: "M.floor(M.random() * BALLS)" }
- name: this goes by another name
  task: 6
  cost: [2, 5]
  mistake: uses-array
  file: src/BingoCard.ts
  edits: [{ find: "return this.bNum1;", replace: 'const me = this; return me["bNum1"];' }]

- name: BingoCard is not exported
  task: 7
  cost: [4, 8]
  file: src/BingoCard.ts
  edits: [{ find: "export class", replace: "class" }]
- name: gotBingo is declared in lower case
  task: 7
  cost: [4, 8]
  answer: chatty
  file: src/BingoCard.ts
  edits: [{ find: "gotBingo()", replace: "gotbingo()" }]
- name: a game is played before there is a card
  task: 5
  cost: [10, 18]
  mistake: no-card-yet
  file: src/Bingo.ts
  edits: [{ find: "do { Bingo.gameCard = new BingoCard();", replace: "do {" }]

# Programs that keep their state in other ways.
- name: one field copies another draw
  task: 1
  cost: [4, 8]
  file: src/BingoCard.ts
  edits:
    - find: "this.oNum4 = random.nextInt(15) + 61"
      replace: "this.oNum4 = this.gNum2 + 15"
- name: five equal numbers win
  task: 2
  cost: [3, 5]
  file: src/BingoCard.ts
  edits:
    - find: "return hasRow"
      replace: "return (this.nNum1 === this.nNum2 && this.nNum2 === this.nNum3 && this.nNum3 === this.nNum4 && this.nNum4 === this.nNum5) || hasRow"
- name: two kinds of line at once do not win
  task: 2
  cost: [4, 8]
  file: src/BingoCard.ts
  edits:
    - find: "hasRow || hasColumn || hasDiagonal"
      replace: "Number(hasRow) + Number(hasColumn) + Number(hasDiagonal) === 1"
- name: a win is remembered
  task: 2
  cost: [2, 5]
  file: src/BingoCard.ts
  edits:
    - find: "return hasRow || hasColumn || hasDiagonal; }"
      replace: "return (this.hasWon ||= hasRow || hasColumn || hasDiagonal); } hasWon = false;"
- name: the game stops at a win
  task: 3
  cost: [4, 8]
  mistake: stops-at-win
  file: src/Bingo.ts
  edits:
    - find: "draw < DRAWS;"
      replace: "draw < DRAWS && !Bingo.gameCard.gotBingo();"
- name: a ball marks its last digit too
  task: 3
  cost: [4, 8]
  file: src/Bingo.ts
  edits:
    - find: "Bingo.mark(random.nextInt(BALLS) + 1);"
      replace: "const ball = random.nextInt(BALLS) + 1; Bingo.mark(ball); Bingo.mark(ball % 10 || ball);"
- name: the last ball of each column is drawn and not marked
  task: 3
  cost: [4, 12]
  file: src/Bingo.ts
  edits:
    - find: "private static mark(ball: number): void {"
      replace: "private static mark(ball: number): void { if (ball % 15 === 0) return;"
- name: the total is read before the last game
  task: 5
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "let answer: number; do {"
      replace: "let answer: number; let total = 0; do { total = Bingo.totalGamesWon;"
    - find: "${Bingo.totalGamesWon}"
      replace: "${total}"
- name: main counts a win again
  task: 5
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "answer = readInt("
      replace: "if (Bingo.gameCard.gotBingo()) Bingo.totalGamesWon++; answer = readInt("
- name: main plays twice on each card
  task: 5
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "Bingo.playGame();"
      replace: "Bingo.playGame(); Bingo.playGame();"
- name: playGame makes a card of its own
  task: 3
  cost: [18, 18]
  mistake: card-replaced
  file: src/Bingo.ts
  edits:
    [
      {
        find: "static playGame(): void {",
        replace: "static playGame(): void { Bingo.gameCard = new BingoCard();",
      },
    ]
- name: every 0 is printed as X, in 10 and 20 too
  task: 4
  cost: [4, 8]
  file: src/Bingo.ts
  edits: [{ find: "String(number)", replace: 'String(number).replace(/0/g, "X")' }]
- name: five fields share one comparison
  task: 2
  cost: [4, 12]
  mistake: one-comparison
  answer: chatty
  file: src/BingoCard.ts
  edits:
    - find: "!this.bNum2 && !this.iNum2 && !this.nNum2 && !this.gNum2 && !this.oNum2"
      replace: "this.bNum2 && this.iNum2 && this.nNum2 && this.gNum2 && this.oNum2 == 0"
- name: all cards share one field
  task: 1
  cost: [2, 5]
  answer: chatty
  file: src/BingoCard.ts
  edits:
    - { find: "export class", replace: "let shared = 0; export class" }
    - { find: "return this.gNum1;", replace: "return shared || this.gNum1;" }
    - { find: "this.gNum1 = value;", replace: "this.gNum1 = shared = value;" }

# A crash costs only its own task.
- name: the constructor throws
  task: 1
  cost: [15, 15]
  answer: by-column
  file: src/BingoCard.ts
  edits:
    [
      {
        find: "constructor() {",
        replace: 'constructor() { if (Date.now()) throw new Error("not yet");',
      },
    ]
- name: gotBingo throws
  task: 2
  cost: [25, 25]
  answer: chatty
  file: src/BingoCard.ts
  edits:
    [
      {
        find: "gotBingo(): boolean {",
        replace: 'gotBingo(): boolean { if (Date.now()) throw new Error("not yet");',
      },
    ]
- name: determineWinner throws
  task: 4
  cost: [14, 14]
  answer: by-column
  file: src/Bingo.ts
  edits:
    - find: "static determineWinner(): void {"
      replace: 'static determineWinner(): void { if (Date.now()) throw new Error("not yet");'

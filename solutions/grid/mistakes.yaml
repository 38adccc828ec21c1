# Model-written. Each entry edits one right answer: the reference, unless `answer` names another.

- name: the file is read column by column
  task: 1
  cost: [4, 8]
  mistake: card-transposed
  file: src/Bingo.ts
  edits: [{ find: "row * SIZE + column", replace: "column * SIZE + row" }]
- name: the indexes are swapped while filling
  task: 1
  cost: [4, 8]
  mistake: card-transposed
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "card[Math.floor(count / 5)]", replace: "card[count % 5]" }]
- name: a long file is accepted
  task: 1
  cost: [2, 5]
  file: src/Bingo.ts
  edits: [{ find: "lines.length !== SIZE * SIZE", replace: "lines.length < SIZE * SIZE" }]
- name: the path is ignored
  task: 1
  cost: [2, 5]
  file: src/Bingo.ts
  edits: [{ find: "readFileSync(path,", replace: 'readFileSync("bingo.in",' }]

- name: no header
  task: 2
  cost: [2, 5]
  mistake: no-header
  file: src/Bingo.ts
  edits: [{ find: 'console.log(" B I N G O");', replace: "" }]
- name: a title, but no letters over the columns
  task: 2
  cost: [2, 5]
  mistake: no-header
  answer: classic
  file: src/Bingo.ts
  edits: [{ find: 'B I N G O\n', replace: "" }]
- name: marks are printed as they are stored
  task: 2
  cost: [2, 5]
  mistake: zero-for-x
  file: src/Bingo.ts
  edits: [{ find: 'cell === MARKED ? "X" : String(cell)', replace: "String(cell)" }]
- name: marks are printed as 00
  task: 2
  cost: [2, 5]
  mistake: wrong-mark
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "cell === 0 ?", replace: "cell < 0 ?" }]
- name: the board is printed column by column
  task: 2
  cost: [4, 8]
  mistake: card-transposed
  answer: classic
  file: src/Bingo.ts
  edits:
    - { find: "if (card[r][c] == 0) process", replace: "if (card[c][r] == 0) process" }
    - { find: "String(card[r][c])", replace: "String(card[c][r])" }
- name: the last row is not printed
  task: 2
  cost: [10, 18]
  answer: functional
  file: src/Bingo.ts
  edits: [{ find: "...rows]", replace: "...rows.slice(0, 4)]" }]

- name: a diagonal's sum starts at 1
  task: 3
  cost: [4, 8]
  mistake: diagonal-missed
  file: src/Bingo.ts
  edits: [{ find: "let fromRight = 0", replace: "let fromRight = 1" }]
- name: a helper's result is dropped
  task: 3
  cost: [4, 8]
  mistake: diagonal-missed
  answer: boxed
  file: src/Bingo.ts
  edits:
    - find: "if (isMarkedLine(card, 0, 0, 1, 1)) return DIAGONAL;"
      replace: "isMarkedLine(card, 0, 0, 1, 1);"
- name: one diagonal is walked twice
  task: 3
  cost: [4, 8]
  mistake: diagonal-missed
  answer: functional
  file: src/Bingo.ts
  edits: [{ find: "card[i][4 - i]", replace: "card[4 - i][4 - i]" }]
- name: the whole card is summed for a diagonal
  task: 3
  cost: [4, 8]
  mistake: diagonal-missed
  file: src/Bingo.ts
  edits:
    - find: "fromLeft += card[step][step]; fromRight += card[step][SIZE - 1 - step];"
      replace: "for (const cell of card[step]) fromRight = fromLeft += cell;"
- name: the row sum is never reset
  task: 3
  cost: [4, 8]
  mistake: first-line-only
  file: src/Bingo.ts
  edits:
    - find: "for (let row = 0; row < SIZE; row++) { let rowSum = 0;"
      replace: "let rowSum = 0; for (let row = 0; row < SIZE; row++) {"
- name: the loop returns after the first row and column
  task: 3
  cost: [10, 18]
  mistake: first-line-only
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "return HORIZONTAL;", replace: "return HORIZONTAL; if (i >= 0) return NO_WIN;" }]
- name: rows and columns get each other's code
  task: 3
  cost: [6, 12]
  mistake: kinds-swapped
  file: src/Bingo.ts
  edits:
    - { find: "(rowSum === 0) { return HORIZONTAL", replace: "(rowSum === 0) { return VERTICAL" }
    - find: "(columnSum === 0) { return VERTICAL"
      replace: "(columnSum === 0) { return HORIZONTAL"
- name: the directions are swapped
  task: 3
  cost: [6, 12]
  mistake: kinds-swapped
  answer: boxed
  file: src/Bingo.ts
  edits:
    - { find: "0, i, 1, 0)) return VERTICAL", replace: "0, i, 1, 0)) return HORIZONTAL" }
    - { find: "i, 0, 0, 1)) return HORIZONTAL", replace: "i, 0, 0, 1)) return VERTICAL" }
- name: four marks are enough
  task: 3
  cost: [4, 10]
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "step < 5", replace: "step < 4" }]
- name: the four corners win too
  task: 3
  answer: classic
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "let result = NO_WIN;"
      replace: "let result = card[0][0] + card[0][4] + card[4][0] + card[4][4] === 0 ? DIAGONAL : NO_WIN;"
- name: checking reverses the rows
  task: 3
  cost: [2, 5]
  answer: functional
  file: src/Bingo.ts
  edits: [{ find: "allWins(card).at(0)", replace: "allWins(card.reverse()).at(0)" }]
- name: a win is never reported
  task: 3
  cost: [18, 27]
  answer: classic
  file: src/Bingo.ts
  edits: [{ find: "return result;", replace: "return NO_WIN;" }]
- name: a loop in checkForWin never steps
  task: 3
  cost: [18, 27]
  mistake: endless-loop
  file: src/Bingo.ts
  edits: [{ find: "step < SIZE; step++", replace: "step < SIZE; " }]

- name: 75 never comes up
  task: 4
  cost: [4, 8]
  mistake: ball-range
  file: src/Bingo.ts
  edits: [{ find: "Math.random() * BALLS", replace: "Math.random() * (BALLS - 1)" }]
- name: 76 comes up
  task: 4
  cost: [4, 8]
  mistake: ball-range
  answer: classic
  file: src/Bingo.ts
  edits: [{ find: "* 74 + 1", replace: "* 75 + 1" }]
- name: 0 is in the pool
  task: 4
  cost: [4, 8]
  mistake: ball-range
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "let ball = 1;", replace: "let ball = 0;" }]
- name: no test for repeats
  task: 4
  cost: [2, 5]
  mistake: repeated-pick
  answer: classic
  file: src/Bingo.ts
  edits: [{ find: "if (used[pick]) continue;", replace: "" }]
- name: only one second try
  task: 4
  cost: [2, 5]
  mistake: repeated-pick
  file: src/Bingo.ts
  edits:
    - { find: "let ball: number;", replace: "let ball: number; let tries = 0;" }
    - { find: "(picks.includes(ball))", replace: "(picks.includes(ball) && ++tries < 2)" }
- name: the win is tested before the ball is marked
  task: 4
  cost: [2, 5]
  mistake: late-stop
  answer: classic
  file: src/Bingo.ts
  edits:
    - { find: "won = checkForWin(card) != NO_WIN;", replace: "" }
    - { find: "used[pick] = true;", replace: "used[pick] = true; won = checkForWin(card) != 0;" }
- name: the loop tests an old result
  task: 4
  cost: [2, 5]
  mistake: late-stop
  file: src/Bingo.ts
  edits:
    - find: "while (checkForWin(card) === NO_WIN) {"
      replace: "for (let win = NO_WIN; win === NO_WIN; ) { win = checkForWin(card);"
- name: the picks are returned sorted
  task: 4
  cost: [2, 6]
  file: src/Bingo.ts
  edits: [{ find: "return picks;", replace: "return picks.sort((a, b) => a - b);" }]
- name: only a row ends the game
  task: 4
  cost: [2, 5]
  answer: functional
  file: src/Bingo.ts
  edits: [{ find: "checkForWin(card) !== NO_WIN", replace: "allWins(card).includes(HORIZONTAL)" }]
- name: a copy of the card is marked
  task: 4
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "const picks: number[] = [];"
      replace: "const picks: number[] = []; card = structuredClone(card);"
- name: the picks are not printed
  task: 4
  cost: [2, 5]
  file: src/Bingo.ts
  edits: [{ find: 'console.log(`Picks: ${picks.join(" ")}`);', replace: "" }]
- name: the picks outlive the game
  task: 4
  cost: [2, 5]
  mistake: leftover-picks
  file: src/Bingo.ts
  edits:
    - find: "export function playGame(card: number[][]): number[] { const picks: number[] = [];"
      replace: "const picks: number[] = []; export function playGame(card: number[][]): number[] {"
- name: nothing is ever marked
  task: 4
  cost: [18, 24]
  mistake: endless-loop
  file: src/Bingo.ts
  edits: [{ find: "mark(card, ball);", replace: "" }]

- name: no count
  task: 5
  cost: [2, 5]
  mistake: no-pick-count
  file: src/Bingo.ts
  edits: [{ find: "after ${picks.length} picks", replace: "" }]
- name: numbered picks, but no count
  task: 5
  cost: [2, 5]
  mistake: no-pick-count
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "console.log(`Won on pick ${picks.length}`);", replace: "" }]
- name: the count is one too high
  task: 5
  cost: [2, 5]
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "Won on pick ${picks.length}", replace: "Won on pick ${picks.length + 1}" }]
- name: the count is one too low
  task: 5
  cost: [2, 5]
  file: src/Bingo.ts
  edits: [{ find: "after ${picks.length}", replace: "after ${picks.length - 1}" }]
- name: the count is of a second game
  task: 5
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    [{ find: "after ${picks.length}", replace: 'after ${playGame(fillCard("bingo.in")).length}' }]
- name: main swaps the words
  task: 5
  cost: [2, 5]
  mistake: kinds-swapped
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: '"HORIZONTAL", "VERTICAL"', replace: '"VERTICAL", "HORIZONTAL"' }]
- name: every win is called horizontal
  task: 5
  cost: [2, 5]
  answer: chatty
  file: src/Bingo.ts
  edits: [{ find: "${kind}", replace: "Horizontal" }]
- name: the winning card is not shown
  task: 5
  cost: [4, 8]
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "playGame(card); printCard(card);", replace: "playGame(card);" }]
- name: the corners and the centre win too
  task: 3
  answer: classic
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    [
      {
        find: "let result = NO_WIN;",
        replace: "let result = card[0][0] + card[0][4] + card[2][2] + card[4][0] + card[4][4] === 0 ? DIAGONAL : NO_WIN;",
      },
    ]

- name: the picks are taken from the card
  task: 4
  cost: [10, 18]
  mistake: not-random
  file: src/Bingo.ts
  edits:
    - find: "drawNewBall(picks);"
      replace: "picks.length > 0 ? Math.max(...card[0]) : drawNewBall(picks);"
- name: only the first ball is random
  task: 4
  cost: [10, 18]
  mistake: not-random
  file: src/Bingo.ts
  edits:
    - find: "drawNewBall(picks);"
      replace: "picks.length > 0 ? (picks[picks.length - 1] % 75) + 1 : drawNewBall(picks);"
- name: the pool is never shuffled
  task: 4
  cost: [10, 18]
  mistake: not-random
  answer: boxed
  file: src/Bingo.ts
  edits: [{ find: "Math.floor(Math.random() * pool.length)", replace: "0" }]
- name: every number is printed in place of the count
  task: 5
  cost: [2, 5]
  mistake: no-pick-count
  file: src/Bingo.ts
  edits:
    - find: "after ${picks.length} picks.`"
      replace: '\npicks ${Array.from({ length: 75 }, (_, i) => 75 - i).join(" ")}`'
- name: the cells stay text
  task: 1
  cost: [10, 18]
  file: src/Bingo.ts
  edits: [{ find: "push(Number(line))", replace: "push(line as never)" }]
- name: every card has won
  task: 3
  cost: [18, 27]
  file: src/Bingo.ts
  edits: [{ find: "let rowSum = 0;", replace: "let rowSum = 0; if (card.length > 0) return 1;" }]

- name: checkForWin is not exported
  task: 6
  cost: [4, 8]
  file: src/Bingo.ts
  edits: [{ find: "export function checkForWin", replace: "function checkForWin" }]
- name: printCard is in the wrong letter case
  task: 6
  cost: [4, 8]
  file: src/Bingo.ts
  edits:
    - { find: "function printCard", replace: "function PrintCard" }
    - { find: "printCard(card);", replace: "PrintCard(card);" }
- name: main is the default export
  task: 6
  cost: [4, 8]
  answer: classic
  file: src/Bingo.ts
  edits: [{ find: "export function main", replace: "export default function main" }]

# Programs that keep their state in other ways.
- name: words are skipped
  task: 1
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: ".split(/\\s+/);"
      replace: ".split(/\\s+/).filter((line) => /^\\d+$/.test(line));"
- name: a file is read once for each path
  task: 1
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: 'export function fillCard(path: string): number[][] { const lines = readFileSync(path, "utf8").trim()'
      replace: 'const texts: Record<string, string> = {}; export function fillCard(path: string): number[][] { const lines = (path === "bingo.in" ? readFileSync(path, "utf8") : (texts[path] ??= readFileSync(path, "utf8"))).trim()'
- name: every call fills one array
  task: 1
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "const card: number[][] = []; for"
      replace: "const card = shared; card.length = 0; for"
    - find: "const MARKED = 0;"
      replace: "const MARKED = 0; const shared: number[][] = [];"
- name: the header is printed once
  task: 2
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: 'console.log(" B I N G O");'
      replace: 'if (prints++ === 0) console.log("   B   I   N   G   O");'
    - find: "const SIZE = 5;"
      replace: "const SIZE = 5; let prints = 0;"
- name: both diagonals at once do not win
  task: 3
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "if (fromLeft === 0 || fromRight === 0) {"
      replace: "if (fromLeft === fromRight && fromLeft === 0) return NO_WIN; if (fromLeft * fromRight === 0) {"
- name: cells are marked with -1 throughout
  task: 3
  cost: [10, 18]
  mistake: wrong-mark
  file: src/Bingo.ts
  edits:
    - find: "MARKED = 0"
      replace: "MARKED = -1"
    - find: "rowSum === 0"
      replace: "rowSum === -5"
    - find: "columnSum === 0"
      replace: "columnSum === -5"
    - find: "fromLeft === 0 || fromRight === 0"
      replace: "fromLeft === -5 || fromRight === -5"
- name: any mark wins
  task: 3
  cost: [25, 27]
  file: src/Bingo.ts
  edits:
    - find: "export function checkForWin(card: number[][]): number {"
      replace: "export function checkForWin(card: number[][]): number { if (card.flat().includes(0)) return HORIZONTAL;"
- name: the drawn balls share a bit
  task: 4
  cost: [4, 8]
  file: src/Bingo.ts
  edits:
    - find: "while (picks.includes(ball));"
      replace: "while (picks.some((pick) => pick === ball || (picks.length < 60 && pick % 64 === ball % 64)));"
- name: the last ball may come again
  task: 4
  cost: [2, 5]
  mistake: repeated-pick
  file: src/Bingo.ts
  edits:
    - find: "while (picks.includes(ball));"
      replace: "while (ball < BALLS && picks.includes(ball));"
- name: every game returns one array
  task: 4
  cost: [2, 5]
  mistake: leftover-picks
  file: src/Bingo.ts
  edits:
    - find: "export function playGame(card: number[][]): number[] { const picks: number[] = [];"
      replace: "const picks: number[] = []; export function playGame(card: number[][]): number[] { picks.length = 0;"
- name: the game misses one diagonal by itself
  task: 4
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "while (checkForWin(card) === NO_WIN)"
      replace: "while (checkForWin(card) === NO_WIN || (checkForWin(card) === DIAGONAL && card[0][0] > 0))"
- name: the count runs on from game to game
  task: 5
  cost: [2, 5]
  file: src/Bingo.ts
  edits:
    - find: "after ${picks.length} picks"
      replace: "after ${(count += picks.length)} picks"
    - find: "export function main"
      replace: "let count = 0; export function main"

# A crash, a changed signature, and the extremes of a game.
- name: a column's loop runs off the card
  task: 3
  cost: [18, 27]
  file: src/Bingo.ts
  edits:
    - find: "row < SIZE; row++) { columnSum"
      replace: "row <= SIZE; row++) { columnSum"
- name: the count is returned in place of the picks
  task: 4
  cost: [18, 24]
  answer: tabular
  file: src/Bingo.ts
  edits:
    - {
        find: "playGame(card: number[][]): number[]",
        replace: "playGame(card: number[][]): number",
      }
    - { find: "return caller.picks;", replace: "return caller.picks.length;" }
    - { find: "calls: picks.length", replace: "calls: picks" }
- name: the board is returned in place of being printed
  task: 2
  cost: [12, 15]
  answer: functional
  file: src/Bingo.ts
  edits:
    - { find: "(card: number[][]): void", replace: "(card: number[][]): string" }
    - { find: 'console.log([["B"', replace: 'return ([["B"' }
    - { find: "printCard(card);", replace: "console.log(printCard(card));" }
- name: the game gives up after 70 picks
  task: 4
  cost: [2, 5]
  answer: classic
  file: src/Bingo.ts
  edits: [{ find: "while (!won)", replace: "while (!won && picks.length < 70)" }]
- name: only 60 of the shuffled balls are drawn
  task: 4
  cost: [2, 5]
  answer: functional
  file: src/Bingo.ts
  edits: [{ find: "const ball of balls", replace: "const ball of balls.slice(0, 60)" }]
- name: the count includes balls that were drawn again
  task: 5
  cost: [2, 5]
  answer: tabular
  file: src/Bingo.ts
  edits:
    - { find: "class Caller {", replace: "let draws = 0; class Caller {" }
    - { find: "next(): number {", replace: "next(): number { draws++;" }
    - { find: "calls: picks.length", replace: "calls: draws" }
- name: the kinds that did not win are named last
  task: 5
  cost: [2, 5]
  answer: classic
  file: src/Bingo.ts
  edits:
    - find: 'kind = "HORIZONTAL";'
      replace: 'kind = "HORIZONTAL (NOT VERTICAL OR DIAGONAL)";'

# Model-written programs, on which the quiz is tried. Many are terse, half finished or wrong.
# A file is its pieces joined, and replaces the starter's. For fields, one method replaces the reference's.
grid:
  terse-every:
    src/Bingo.ts:
      - &head |
        import { readFileSync } from "node:fs";
        export const NO_WIN = 0, HORIZONTAL = 1, VERTICAL = 2, DIAGONAL = 3;
      - &fill-slice |
        export function fillCard(path: string): number[][] {
          const all = readFileSync(path, "utf8").trim().split(/\s+/).map(Number);
          if (all.length !== 25 || all.some(isNaN)) throw new Error("bad card");
          return [0, 1, 2, 3, 4].map((r) => all.slice(r * 5, r * 5 + 5));
        }
      - &print |
        export function printCard(card: number[][]): void {
          console.log("B\tI\tN\tG\tO");
          for (const row of card) console.log(row.map((n) => n || "X").join("\t"));
        }
      - |
        export function checkForWin(card: number[][]): number {
          const n = [0, 1, 2, 3, 4];
          if (card.some((row) => row.every((x) => x === 0))) return HORIZONTAL;
          if (n.some((c) => card.every((row) => row[c] === 0))) return VERTICAL;
          return n.every((i) => !card[i][i]) || n.every((i) => !card[i][4 - i]) ? DIAGONAL : NO_WIN;
        }
      - &play |
        export function playGame(card: number[][]): number[] {
          const picks: number[] = [];
          while (!checkForWin(card)) {
            const ball = 1 + Math.floor(Math.random() * 75);
            if (!picks.includes(ball)) picks.push(ball);
            for (const row of card) if (row.includes(ball)) row[row.indexOf(ball)] = 0;
          }
          console.log(picks.join(" "));
          return picks;
        }
  reduce:
    src/Bingo.ts:
      - *head
      - &fill-floor |
        export function fillCard(path: string): number[][] {
          const card: number[][] = [[], [], [], [], []];
          const words = readFileSync(path, "utf8").trim().split(/\s+/);
          words.forEach((word, i) => card[Math.floor(i / 5)].push(Number(word)));
          return card;
        }
      - *print
      - |
        const sum = (cells: number[]) => cells.reduce((a, b) => a + b, 0);
        export function checkForWin(card: number[][]): number {
          if (card.some((row) => sum(row) === 0)) return HORIZONTAL;
          if (card.some((_, c) => sum(card.map((row) => row[c])) === 0)) return VERTICAL;
          const down = sum(card.map((row, i) => row[i]));
          const up = sum(card.map((row, i) => row[4 - i]));
          return down * up === 0 ? DIAGONAL : NO_WIN;
        }
  one-pass:
    src/Bingo.ts:
      - *head
      - &fill-count |
        export function fillCard(path: string): number[][] {
          const lines = readFileSync(path, "utf8").trim().split("\n");
          const card: number[][] = [[], [], [], [], []];
          let next = 0;
          for (let r = 0; r < 5; r++) {
            for (let c = 0; c < 5; c++) {
              card[r][c] = Number(lines[next]);
              next += 1;
            }
          }
          return card;
        }
      - *print
      - |
        export function checkForWin(card: number[][]): number {
          let d1 = 0, d2 = 0;
          for (let i = 0; i < 5; i++) {
            let across = 0, down = 0;
            for (let j = 0; j < 5; j++) {
              across += card[i][j]; // the row
              down += card[j][i];
            }
            if (across == 0) return HORIZONTAL;
            if (down == 0) return VERTICAL;
            d1 += card[i][i];
            d2 += card[i][4 - i];
          }
          return d1 == 0 || d2 == 0 ? DIAGONAL : NO_WIN;
        }
      - *play
  flags:
    src/Bingo.ts:
      - *head
      - *fill-count
      - *print
      - |
        export function checkForWin(card: number[][]): number {
          for (let c = 0; c < 5; c++) {
            let full = true;
            for (let r = 0; r < 5; r++) {
              if (card[r][c] !== 0) {
                full = false;
                break;
              }
            }
            if (full) return VERTICAL;
          }
          for (const row of card) if (Math.max(...row) === 0) return HORIZONTAL;
          // diagonals still to do
          return NO_WIN;
        }
      - *play
  walker:
    src/Bingo.ts:
      - *head
      - *fill-slice
      - *print
      - |
        function walk(card: number[][], r: number, c: number, dr: number, dc: number): boolean {
          let steps = 0;
          while (steps < 5 && card[r + steps * dr][c + steps * dc] === 0) steps++;
          return steps === 5;
        }
        export function checkForWin(card: number[][]): number {
          for (let k = 0; k < 5; k++) if (walk(card, k, 0, 0, 1)) return HORIZONTAL;
          for (let k = 0; k < 5; k++) if (walk(card, 0, k, 1, 0)) return VERTICAL;
          return walk(card, 0, 0, 1, 1) || walk(card, 0, 4, 1, -1) ? DIAGONAL : NO_WIN;
        }
  table:
    src/Bingo.ts:
      - *head
      - *fill-floor
      - *print
      - |
        const LINES = [[0, 6, DIAGONAL], [4, 4, DIAGONAL]];
        for (let i = 0; i < 5; i++) LINES.push([i * 5, 1, HORIZONTAL], [i, 5, VERTICAL]);
        export function checkForWin(card: number[][]): number {
          const cells = card.flat();
          const won = LINES.find(([start, step]) => [0, 1, 2, 3, 4].every((i) => cells[start + i * step] === 0));
          return won ? won[2] : NO_WIN;
        }
      - *play
  tallies:
    src/Bingo.ts:
      - *head
      - *fill-slice
      - *print
      - |
        export function checkForWin(card: number[][]): number {
          const rows = [0, 0, 0, 0, 0];
          const cols = [0, 0, 0, 0, 0];
          let left = 0;
          let right = 0;
          for (let r = 0; r < 5; r++) {
            for (let c = 0; c < 5; c++) {
              if (card[r][c] > 0) continue;
              rows[r] += 1;
              cols[c] += 1;
              if (r === c) left++;
              if (r + c === 4) right++;
            }
          }
          if (rows.includes(5)) return HORIZONTAL;
          if (cols.includes(5)) return VERTICAL;
          return left === 5 || right === 5 ? DIAGONAL : NO_WIN;
        }
  written-out:
    src/Bingo.ts:
      - *head
      - *fill-count
      - *print
      - |
        export function checkForWin(card: number[][]): number {
          for (let i = 0; i < 5; i++) {
            if (card[i][0] + card[i][1] + card[i][2] + card[i][3] + card[i][4] === 0) return 1;
            if (card[0][i] + card[1][i] + card[2][i] + card[3][i] + card[4][i] === 0) return 2;
          }
          if (card[0][0] + card[1][1] + card[2][2] + card[3][3] + card[4][4] === 0) return 3;
          if (card[0][4] + card[1][3] + card[2][2] + card[3][1] + card[4][0] === 0) return 3;
          return 0;
        }
  sum-not-reset:
    src/Bingo.ts:
      - *head
      - *fill-slice
      - *print
      - |
        export function checkForWin(card: number[][]): number {
          let total = 0;
          for (let r = 0; r < 5; r++) {
            total = 0;
            for (let c = 0; c < 5; c++) total += card[r][c];
            if (total === 0) return HORIZONTAL;
          }
          for (let c = 0; c < 5; c++) {
            for (let r = 0; r < 5; r++) total += card[r][c];
            if (total === 0) return VERTICAL;
          }
          return NO_WIN;
        }
      - *play
  strings:
    src/Bingo.ts:
      - *head
      - *fill-floor
      - *print
      - |
        export function checkForWin(card: number[][]): number {
          const text = card.flat().map((n) => (n ? "." : "X")).join("");
          if (/^(.{5})*XXXXX/.test(text)) return HORIZONTAL;
          if (/X(....X){4}/.test(text)) return VERTICAL;
          return /^X(.....X){4}|^....X(...X){4}/.test(text) ? DIAGONAL : NO_WIN;
        }
      - *play
objects:
  one-liners:
    src/Card.ts:
      - &card-set |
        export class Card {
          private seen = new Set<number>();
          constructor(readonly rows: number[][]) {}
          getNumber(r: number, c: number) { return this.rows[r][c]; }
          isMarked(r: number, c: number) { return this.seen.has(this.rows[r][c]); }
          markNumber(n: number) { this.seen.add(n); }
      - |2
          wins() { return this.rows.some((row) => row.every((n) => this.seen.has(n))); }
        }
    src/Player.ts:
      - &player |
        import { Card } from "./Card";
        export class Player {
          constructor(private name: string, private cards: Card[]) {}
          getName() { return this.name; }
          getCards() { return this.cards; }
          markNumber(n: number) { this.cards.forEach((card) => card.markNumber(n)); }
      - |2
          isWinner(): boolean {
            return this.cards.some((card) => card.wins());
          }
        }
    src/Bingo.ts:
      - &game |
        import { Player } from "./Player";
        export class Bingo {
          constructor(private players: Player[]) {}
          play(n: number): string {
            for (const p of this.players) p.markNumber(n);
            return this.players.filter((p) => p.isWinner()).map((p) => p.getName()).join(" ");
          }
        }
  indexes:
    src/Card.ts:
      - *card-set
      - |
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            const five = [0, 1, 2, 3, 4];
            return this.cards.some((card) => five.some((r) => five.every((c) => card.isMarked(r, c))));
          }
        }
  counter:
    src/Card.ts:
      - &card-booleans |
        export class Card {
          private marks: boolean[][] = [];
          constructor(private numbers: number[][]) {
            for (let r = 0; r < 5; r++) this.marks.push([false, false, false, false, false]);
          }
          getNumber(r: number, c: number): number { return this.numbers[r][c]; }
          isMarked(r: number, c: number): boolean { return this.marks[r][c]; }
          markNumber(n: number): void {
            for (let r = 0; r < 5; r++)
              for (let c = 0; c < 5; c++) if (this.numbers[r][c] === n) this.marks[r][c] = true;
          }
      - |
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            for (const card of this.cards) {
              for (let r = 0; r < 5; r++) {
                let count = 0;
                for (let c = 0; c < 5; c++) if (card.isMarked(r, c)) count++;
                if (count === 5) return true;
              }
            }
            return false;
          }
        }
    src/Bingo.ts:
      - *game
  five-ands:
    src/Card.ts:
      - *card-booleans
      - |
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            for (const k of this.cards)
              for (let r = 0; r < 5; r++)
                if (k.isMarked(r, 0) && k.isMarked(r, 1) && k.isMarked(r, 2) && k.isMarked(r, 3) && k.isMarked(r, 4))
                  return true;
            return false;
          }
        }
  slices:
    src/Card.ts:
      - &card-negative |
        export class Card {
          cells: number[];
          constructor(numbers: number[][]) { this.cells = numbers.flat(); }
          getNumber(r: number, c: number) { return Math.abs(this.cells[r * 5 + c]); }
          isMarked(r: number, c: number) { return this.cells[r * 5 + c] < 0; }
          markNumber(n: number) { this.cells = this.cells.map((x) => (x === n ? -x : x)); }
      - |2
          isFullFrom(at: number) { return this.cells.slice(at, at + 5).every((x) => x < 0); }
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            return this.cards.some((card) => [0, 5, 10, 15, 20].some((at) => card.isFullFrom(at)));
          }
        }
    src/Bingo.ts:
      - *game
  streak:
    src/Card.ts:
      - *card-negative
      - |
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            for (const card of this.cards) {
              let streak = 0;
              for (const cell of card.cells) {
                streak = cell < 0 ? streak + 1 : 0;
                if (streak === 5) return true;
              }
            }
            return false;
          }
        }
    src/Bingo.ts:
      - *game
  includes:
    src/Card.ts:
      - *card-booleans
      - |2
          hasRow() { return this.marks.some((row) => !row.includes(false)); }
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            return this.cards.filter((card) => card.hasRow()).length > 0;
          }
        }
    src/Bingo.ts:
      - *game
  first-card-only:
    src/Card.ts:
      - *card-set
      - |
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            const card = this.cards[0];
            for (let r = 0; r < 5; r++) {
              let c = 0;
              while (c < 5 && card.isMarked(r, c)) c++;
              if (c === 5) return true;
            }
            return false;
          }
        }
  remaining:
    src/Card.ts:
      - *card-set
      - |2
          left(r: number) { return this.rows[r].filter((n) => !this.seen.has(n)).length; }
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            let best = 5;
            for (const card of this.cards) for (let r = 0; r < 5; r++) best = Math.min(best, card.left(r));
            return best === 0;
          }
        }
  recursive:
    src/Card.ts:
      - *card-booleans
      - |2
          fullFrom(r: number, c: number): boolean {
            if (c < 0) return true;
            return this.isMarked(r, c) && this.fullFrom(r, c - 1);
          }
        }
    src/Player.ts:
      - *player
      - |2
          isWinner(): boolean {
            for (const card of this.getCards())
              for (let r = 4; r >= 0; r--) if (card.fullFrom(r, 4)) return true;
            return false;
          }
        }
    src/Bingo.ts:
      - *game
fields:
  ifs: |
    gotBingo(): boolean {
      if (this.bNum1 === 0 && this.iNum1 === 0 && this.nNum1 === 0 && this.gNum1 === 0 && this.oNum1 === 0) return true;
      if (this.bNum2 === 0 && this.iNum2 === 0 && this.nNum2 === 0 && this.gNum2 === 0 && this.oNum2 === 0) return true;
      if (this.bNum3 === 0 && this.iNum3 === 0 && this.nNum3 === 0 && this.gNum3 === 0 && this.oNum3 === 0) return true;
      if (this.bNum4 === 0 && this.iNum4 === 0 && this.nNum4 === 0 && this.gNum4 === 0 && this.oNum4 === 0) return true;
      if (this.bNum5 === 0 && this.iNum5 === 0 && this.nNum5 === 0 && this.gNum5 === 0 && this.oNum5 === 0) return true;
      if (this.bNum1 === 0 && this.bNum2 === 0 && this.bNum3 === 0 && this.bNum4 === 0 && this.bNum5 === 0) return true;
      if (this.iNum1 === 0 && this.iNum2 === 0 && this.iNum3 === 0 && this.iNum4 === 0 && this.iNum5 === 0) return true;
      if (this.nNum1 === 0 && this.nNum2 === 0 && this.nNum3 === 0 && this.nNum4 === 0 && this.nNum5 === 0) return true;
      if (this.gNum1 === 0 && this.gNum2 === 0 && this.gNum3 === 0 && this.gNum4 === 0 && this.gNum5 === 0) return true;
      if (this.oNum1 === 0 && this.oNum2 === 0 && this.oNum3 === 0 && this.oNum4 === 0 && this.oNum5 === 0) return true;
      if (this.bNum1 === 0 && this.iNum2 === 0 && this.nNum3 === 0 && this.gNum4 === 0 && this.oNum5 === 0) return true;
      if (this.oNum1 === 0 && this.gNum2 === 0 && this.nNum3 === 0 && this.iNum4 === 0 && this.bNum5 === 0) return true;
      return false;
    }
  one-return: |
    gotBingo(): boolean {
      return (
        (this.bNum1 == 0 && this.bNum2 == 0 && this.bNum3 == 0 && this.bNum4 == 0 && this.bNum5 == 0) ||
        (this.iNum1 == 0 && this.iNum2 == 0 && this.iNum3 == 0 && this.iNum4 == 0 && this.iNum5 == 0) ||
        (this.nNum1 == 0 && this.nNum2 == 0 && this.nNum3 == 0 && this.nNum4 == 0 && this.nNum5 == 0) ||
        (this.gNum1 == 0 && this.gNum2 == 0 && this.gNum3 == 0 && this.gNum4 == 0 && this.gNum5 == 0) ||
        (this.oNum1 == 0 && this.oNum2 == 0 && this.oNum3 == 0 && this.oNum4 == 0 && this.oNum5 == 0) ||
        (this.bNum1 == 0 && this.iNum2 == 0 && this.nNum3 == 0 && this.gNum4 == 0 && this.oNum5 == 0) ||
        (this.oNum1 == 0 && this.gNum2 == 0 && this.nNum3 == 0 && this.iNum4 == 0 && this.bNum5 == 0) ||
        (this.bNum1 == 0 && this.iNum1 == 0 && this.nNum1 == 0 && this.gNum1 == 0 && this.oNum1 == 0) ||
        (this.bNum2 == 0 && this.iNum2 == 0 && this.nNum2 == 0 && this.gNum2 == 0 && this.oNum2 == 0) ||
        (this.bNum3 == 0 && this.iNum3 == 0 && this.nNum3 == 0 && this.gNum3 == 0 && this.oNum3 == 0) ||
        (this.bNum4 == 0 && this.iNum4 == 0 && this.nNum4 == 0 && this.gNum4 == 0 && this.oNum4 == 0) ||
        (this.bNum5 == 0 && this.iNum5 == 0 && this.nNum5 == 0 && this.gNum5 == 0 && this.oNum5 == 0)
      );
    }
  sums: |
    gotBingo(): boolean {
      if (this.bNum1 + this.iNum1 + this.nNum1 + this.gNum1 + this.oNum1 === 0) return true;
      if (this.bNum2 + this.iNum2 + this.nNum2 + this.gNum2 + this.oNum2 === 0) return true;
      if (this.bNum3 + this.iNum3 + this.nNum3 + this.gNum3 + this.oNum3 === 0) return true;
      if (this.bNum4 + this.iNum4 + this.nNum4 + this.gNum4 + this.oNum4 === 0) return true;
      if (this.bNum5 + this.iNum5 + this.nNum5 + this.gNum5 + this.oNum5 === 0) return true;
      if (this.bNum1 + this.bNum2 + this.bNum3 + this.bNum4 + this.bNum5 === 0) return true;
      if (this.iNum1 + this.iNum2 + this.iNum3 + this.iNum4 + this.iNum5 === 0) return true;
      if (this.nNum1 + this.nNum2 + this.nNum3 + this.nNum4 + this.nNum5 === 0) return true;
      if (this.gNum1 + this.gNum2 + this.gNum3 + this.gNum4 + this.gNum5 === 0) return true;
      if (this.oNum1 + this.oNum2 + this.oNum3 + this.oNum4 + this.oNum5 === 0) return true;
      if (this.bNum1 + this.iNum2 + this.nNum3 + this.gNum4 + this.oNum5 === 0) return true;
      if (this.oNum1 + this.gNum2 + this.nNum3 + this.iNum4 + this.bNum5 === 0) return true;
      return false;
    }
  helper: |
    gotBingo(): boolean {
      return (
        this.line(this.bNum1, this.iNum1, this.nNum1, this.gNum1, this.oNum1) ||
        this.line(this.bNum2, this.iNum2, this.nNum2, this.gNum2, this.oNum2) ||
        this.line(this.bNum3, this.iNum3, this.nNum3, this.gNum3, this.oNum3) ||
        this.line(this.bNum4, this.iNum4, this.nNum4, this.gNum4, this.oNum4) ||
        this.line(this.bNum5, this.iNum5, this.nNum5, this.gNum5, this.oNum5) ||
        this.line(this.bNum1, this.bNum2, this.bNum3, this.bNum4, this.bNum5) ||
        this.line(this.iNum1, this.iNum2, this.iNum3, this.iNum4, this.iNum5) ||
        this.line(this.nNum1, this.nNum2, this.nNum3, this.nNum4, this.nNum5) ||
        this.line(this.gNum1, this.gNum2, this.gNum3, this.gNum4, this.gNum5) ||
        this.line(this.oNum1, this.oNum2, this.oNum3, this.oNum4, this.oNum5) ||
        this.line(this.bNum1, this.iNum2, this.nNum3, this.gNum4, this.oNum5) ||
        this.line(this.oNum1, this.gNum2, this.nNum3, this.iNum4, this.bNum5)
      );
    }
    private line(a: number, b: number, c: number, d: number, e: number): boolean {
      return a === 0 && b === 0 && c === 0 && d === 0 && e === 0;
    }
  sum-helper: |
    gotBingo(): boolean {
      let wins = 0;
      wins += this.score(this.bNum1, this.iNum2, this.nNum3, this.gNum4, this.oNum5);
      wins += this.score(this.oNum1, this.gNum2, this.nNum3, this.iNum4, this.bNum5);
      wins += this.score(this.bNum1, this.bNum2, this.bNum3, this.bNum4, this.bNum5);
      wins += this.score(this.iNum1, this.iNum2, this.iNum3, this.iNum4, this.iNum5);
      wins += this.score(this.nNum1, this.nNum2, this.nNum3, this.nNum4, this.nNum5);
      wins += this.score(this.gNum1, this.gNum2, this.gNum3, this.gNum4, this.gNum5);
      wins += this.score(this.oNum1, this.oNum2, this.oNum3, this.oNum4, this.oNum5);
      wins += this.score(this.bNum1, this.iNum1, this.nNum1, this.gNum1, this.oNum1);
      wins += this.score(this.bNum2, this.iNum2, this.nNum2, this.gNum2, this.oNum2);
      wins += this.score(this.bNum3, this.iNum3, this.nNum3, this.gNum3, this.oNum3);
      wins += this.score(this.bNum4, this.iNum4, this.nNum4, this.gNum4, this.oNum4);
      wins += this.score(this.bNum5, this.iNum5, this.nNum5, this.gNum5, this.oNum5);
      return wins > 0;
    }
    private score(a: number, b: number, c: number, d: number, e: number): number {
      const total = a + b + c + d + e;
      return total === 0 ? 1 : 0;
    }
  nots: |
    gotBingo(): boolean {
      if (!(this.bNum1 || this.bNum2 || this.bNum3 || this.bNum4 || this.bNum5)) return true;
      if (!(this.iNum1 || this.iNum2 || this.iNum3 || this.iNum4 || this.iNum5)) return true;
      if (!(this.nNum1 || this.nNum2 || this.nNum3 || this.nNum4 || this.nNum5)) return true;
      if (!(this.gNum1 || this.gNum2 || this.gNum3 || this.gNum4 || this.gNum5)) return true;
      if (!(this.oNum1 || this.oNum2 || this.oNum3 || this.oNum4 || this.oNum5)) return true;
      if (!(this.bNum1 || this.iNum1 || this.nNum1 || this.gNum1 || this.oNum1)) return true;
      if (!(this.bNum2 || this.iNum2 || this.nNum2 || this.gNum2 || this.oNum2)) return true;
      if (!(this.bNum3 || this.iNum3 || this.nNum3 || this.gNum3 || this.oNum3)) return true;
      if (!(this.bNum4 || this.iNum4 || this.nNum4 || this.gNum4 || this.oNum4)) return true;
      if (!(this.bNum5 || this.iNum5 || this.nNum5 || this.gNum5 || this.oNum5)) return true;
      if (!(this.bNum1 || this.iNum2 || this.nNum3 || this.gNum4 || this.oNum5)) return true;
      if (!(this.oNum1 || this.gNum2 || this.nNum3 || this.iNum4 || this.bNum5)) return true;
      return false;
    }
  no-diagonals: |
    gotBingo(): boolean {
      let won = false;
      if (this.bNum1 === 0 && this.iNum1 === 0 && this.nNum1 === 0 && this.gNum1 === 0 && this.oNum1 === 0) won = true;
      if (this.bNum2 === 0 && this.iNum2 === 0 && this.nNum2 === 0 && this.gNum2 === 0 && this.oNum2 === 0) won = true;
      if (this.bNum3 === 0 && this.iNum3 === 0 && this.nNum3 === 0 && this.gNum3 === 0 && this.oNum3 === 0) won = true;
      if (this.bNum4 === 0 && this.iNum4 === 0 && this.nNum4 === 0 && this.gNum4 === 0 && this.oNum4 === 0) won = true;
      if (this.bNum5 === 0 && this.iNum5 === 0 && this.nNum5 === 0 && this.gNum5 === 0 && this.oNum5 === 0) won = true;
      if (this.bNum1 === 0 && this.bNum2 === 0 && this.bNum3 === 0 && this.bNum4 === 0 && this.bNum5 === 0) won = true;
      if (this.iNum1 === 0 && this.iNum2 === 0 && this.iNum3 === 0 && this.iNum4 === 0 && this.iNum5 === 0) won = true;
      if (this.nNum1 === 0 && this.nNum2 === 0 && this.nNum3 === 0 && this.nNum4 === 0 && this.nNum5 === 0) won = true;
      if (this.gNum1 === 0 && this.gNum2 === 0 && this.gNum3 === 0 && this.gNum4 === 0 && this.gNum5 === 0) won = true;
      if (this.oNum1 === 0 && this.oNum2 === 0 && this.oNum3 === 0 && this.oNum4 === 0 && this.oNum5 === 0) won = true;
      // TODO diagonals
      return won;
    }
  three-methods: |
    gotBingo(): boolean {
      return this.across() || this.down() || this.slanted();
    }
    private across(): boolean {
      return Math.max(this.bNum1, this.iNum1, this.nNum1, this.gNum1, this.oNum1) === 0
        || Math.max(this.bNum2, this.iNum2, this.nNum2, this.gNum2, this.oNum2) === 0
        || Math.max(this.bNum3, this.iNum3, this.nNum3, this.gNum3, this.oNum3) === 0
        || Math.max(this.bNum4, this.iNum4, this.nNum4, this.gNum4, this.oNum4) === 0
        || Math.max(this.bNum5, this.iNum5, this.nNum5, this.gNum5, this.oNum5) === 0;
    }
    private down(): boolean {
      return Math.max(this.bNum1, this.bNum2, this.bNum3, this.bNum4, this.bNum5) === 0
        || Math.max(this.iNum1, this.iNum2, this.iNum3, this.iNum4, this.iNum5) === 0
        || Math.max(this.nNum1, this.nNum2, this.nNum3, this.nNum4, this.nNum5) === 0
        || Math.max(this.gNum1, this.gNum2, this.gNum3, this.gNum4, this.gNum5) === 0
        || Math.max(this.oNum1, this.oNum2, this.oNum3, this.oNum4, this.oNum5) === 0;
    }
    private slanted(): boolean {
      return Math.max(this.bNum1, this.iNum2, this.nNum3, this.gNum4, this.oNum5) === 0
        || Math.max(this.oNum1, this.gNum2, this.nNum3, this.iNum4, this.bNum5) === 0;
    }
  wrong-fields: |
    gotBingo(): boolean {
      if (this.bNum1 === 0 && this.iNum1 === 0 && this.nNum1 === 0 && this.gNum1 === 0 && this.oNum1 === 0) return true;
      if (this.bNum2 === 0 && this.iNum2 === 0 && this.nNum2 === 0 && this.gNum2 === 0 && this.oNum2 === 0) return true;
      if (this.bNum3 === 0 && this.iNum3 === 0 && this.nNum3 === 0 && this.gNum2 === 0 && this.oNum3 === 0) return true;
      if (this.bNum4 === 0 && this.iNum4 === 0 && this.nNum4 === 0 && this.gNum4 === 0 && this.oNum4 === 0) return true;
      if (this.bNum5 === 0 && this.iNum5 === 0 && this.nNum5 === 0 && this.gNum5 === 0 && this.oNum5 === 0) return true;
      if (this.bNum1 === 0 && this.bNum2 === 0 && this.bNum3 === 0 && this.bNum4 === 0 && this.bNum5 === 0) return true;
      if (this.iNum1 === 0 && this.iNum2 === 0 && this.iNum3 === 0 && this.iNum4 === 0 && this.iNum5 === 0) return true;
      if (this.nNum1 === 0 && this.nNum2 === 0 && this.nNum3 === 0 && this.nNum4 === 0 && this.nNum4 === 0) return true;
      if (this.gNum1 === 0 && this.gNum2 === 0 && this.gNum3 === 0 && this.gNum4 === 0 && this.gNum5 === 0) return true;
      if (this.oNum1 === 0 && this.oNum2 === 0 && this.oNum3 === 0 && this.oNum4 === 0 && this.oNum5 === 0) return true;
      if (this.bNum1 === 0 && this.iNum2 === 0 && this.nNum3 === 0 && this.gNum4 === 0 && this.oNum5 === 0) return true;
      if (this.oNum1 === 0 && this.gNum2 === 0 && this.nNum3 === 0 && this.iNum4 === 0 && this.bNum5 === 0) return true;
      return false;
    }
  text: |
    gotBingo(): boolean {
      let seen = "";
      seen += ` ${this.bNum1 + this.iNum1 + this.nNum1 + this.gNum1 + this.oNum1} `;
      seen += ` ${this.bNum2 + this.iNum2 + this.nNum2 + this.gNum2 + this.oNum2} `;
      seen += ` ${this.bNum3 + this.iNum3 + this.nNum3 + this.gNum3 + this.oNum3} `;
      seen += ` ${this.bNum4 + this.iNum4 + this.nNum4 + this.gNum4 + this.oNum4} `;
      seen += ` ${this.bNum5 + this.iNum5 + this.nNum5 + this.gNum5 + this.oNum5} `;
      seen += ` ${this.bNum1 + this.bNum2 + this.bNum3 + this.bNum4 + this.bNum5} `;
      seen += ` ${this.iNum1 + this.iNum2 + this.iNum3 + this.iNum4 + this.iNum5} `;
      seen += ` ${this.nNum1 + this.nNum2 + this.nNum3 + this.nNum4 + this.nNum5} `;
      seen += ` ${this.gNum1 + this.gNum2 + this.gNum3 + this.gNum4 + this.gNum5} `;
      seen += ` ${this.oNum1 + this.oNum2 + this.oNum3 + this.oNum4 + this.oNum5} `;
      seen += ` ${this.bNum1 + this.iNum2 + this.nNum3 + this.gNum4 + this.oNum5} `;
      seen += ` ${this.oNum1 + this.gNum2 + this.nNum3 + this.iNum4 + this.bNum5} `;
      return seen.includes(" 0 ");
    }

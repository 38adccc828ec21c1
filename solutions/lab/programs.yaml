# The programs behind the boards are the other assignments' references, with these edits.
- program: grid
  from: ../grid
  changes:
    - file: src/Bingo.ts
      edits:
        - find: export const DIAGONAL = 3;
          replace: |-
            export const DIAGONAL = 3;
            export const CORNERS = 4;
        - find: const MARKED
          replace: export const MARKED
        - find: function mark(
          replace: export function mark(
        - find: return NO_WIN;
          replace: |-
            if (card[0][0] + card[0][4] + card[4][0] + card[4][4] === 0) {
                return CORNERS;
              }

              return NO_WIN;
        - find: return "diagonal";
          replace: 'return kind === CORNERS ? "four-corner" : "diagonal";'

- program: fields
  from: ../fields
  changes:
    - file: src/BingoCard.ts
      edits:
        - find: return hasRow || hasColumn || hasDiagonal;
          replace: |-
            const hasCorners = this.bNum1 === 0 && this.oNum1 === 0 && this.bNum5 === 0 && this.oNum5 === 0;

                return hasRow || hasColumn || hasDiagonal || hasCorners;
    - file: src/Bingo.ts
      edits:
        - find: Bingo.mark(
          replace: "Bingo.mark(Bingo.gameCard, "
        - find: "private static mark(ball: number): void { const card = Bingo.gameCard; if"
          replace: |-
            static mark(card: BingoCard, ball: number): void {
                if

- program: objects
  from: ../objects
  changes:
    - file: src/Card.ts
      edits:
        - find: "private isRowFull("
          replace: |-
            private hasColumn(): boolean {
                return INDEXES.some((column) => INDEXES.every((row) => this.isMarked(row, column)));
              }

              private hasDiagonal(): boolean {
                const fromLeft = INDEXES.every((step) => this.isMarked(step, step));
                const fromRight = INDEXES.every((step) => this.isMarked(step, SIZE - 1 - step));
                return fromLeft || fromRight;
              }

              private hasCorners(): boolean {
                return [0, SIZE - 1].every((row) => this.isMarked(row, 0) && this.isMarked(row, SIZE - 1));
              }

              private isRowFull(
        - find: "return false; } private hasColumn"
          replace: |-
            return this.hasColumn() || this.hasDiagonal() || this.hasCorners();
              }

              private hasColumn
        - find: const SIZE = 5;
          replace: |-
            const SIZE = 5;
            const INDEXES = [0, 1, 2, 3, 4];

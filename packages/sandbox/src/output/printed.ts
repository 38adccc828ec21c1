/** Once a call is over, so many pieces are kept from each end of its output. */
const KEPT_PIECES = 150;

/** What one call has printed. Most output is never read, so a piece is formatted only when it is. */
export class Printed {
  private readonly pieces: (() => string)[] = [];
  private taken: number | undefined;

  get wasRead(): boolean {
    return this.taken !== undefined;
  }

  add(piece: () => string): void {
    this.pieces.push(piece);
  }

  /** What has been added since this was last asked. */
  take(): string {
    const fresh = this.pieces.slice(this.taken);
    this.taken = this.pieces.length;
    return fresh.map((piece) => piece()).join("");
  }

  /** Drops the middle of a long output, after which nothing more may be taken. */
  shorten(): void {
    const excess = this.pieces.length - 2 * KEPT_PIECES;
    if (excess > 1) this.pieces.splice(KEPT_PIECES, excess, () => "...\n");
  }

  excerpt(): string {
    this.shorten();
    const texts = this.pieces.map((piece) => {
      try {
        return piece();
      } catch {
        return "(a value that cannot be shown)\n";
      }
    });
    return texts.join("");
  }
}

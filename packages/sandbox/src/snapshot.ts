export const PAGE_BYTES = 64 * 1024;

/** A new guest's data, stack and heap lie in so many pages, with room for ordinary programs' code. */
const COVERED_PAGES = 112;
/** If the heap comes this near to that end, it may also go past it. */
const MARGIN_PAGES = 16;
const PAGE_WORDS = PAGE_BYTES / Int32Array.BYTES_PER_ELEMENT;
const ALL_PAGES = Array.from({ length: COVERED_PAGES }, (_, page) => page);

/** The pages of the engine's memory that are in use, while no program is running. */
export class Snapshot {
  private readonly copies = new Map<number, Int32Array>();
  /** The pages that can hold state. The stack, which is idle and most of the range, is left out. */
  private readonly pages: readonly number[];

  constructor(
    private readonly memory: Int32Array,
    pages?: readonly number[],
  ) {
    for (const page of pages ?? ALL_PAGES) {
      if (!isBlank(this.view(page))) this.copies.set(page, this.view(page).slice());
    }
    // The idle stack is the run of blank pages between the data and the heap.
    this.pages = pages ?? ALL_PAGES.filter((page) => this.copies.has(page) || page > this.lastPage);
  }

  /** Other pages keep what was left in them. To the restored engine they are free memory, which it writes before it reads. */
  restore(): void {
    for (const [page, copy] of this.copies) this.memory.set(copy, page * PAGE_WORDS);
  }

  /** The state after `change` is made to this one. Undefined if that is too large to keep. */
  with(change: () => void): Snapshot | undefined {
    // What earlier programs left behind would look like pages in use.
    for (const page of this.pages) this.view(page).fill(0);
    this.restore();
    change();
    const next = new Snapshot(this.memory, this.pages);
    return next.lastPage < COVERED_PAGES - MARGIN_PAGES ? next : undefined;
  }

  private get lastPage(): number {
    return Math.max(...this.copies.keys());
  }

  private view(page: number): Int32Array {
    return this.memory.subarray(page * PAGE_WORDS, (page + 1) * PAGE_WORDS);
  }
}

function isBlank(words: Int32Array): boolean {
  for (let index = 0; index < words.length; index++) if (words[index] !== 0) return false;
  return true;
}

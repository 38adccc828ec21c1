export const PAGE_BYTES = 64 * 1024;
/** A new guest's data, stack and heap lie below this, with room for ordinary programs' code. */
const COVERED_BYTES = 112 * PAGE_BYTES;
/** If the heap comes this near to that end, it may also go past it. */
const MARGIN_BYTES = 16 * PAGE_BYTES;

const ALL_OFFSETS = Array.from(
  { length: COVERED_BYTES / PAGE_BYTES },
  (_, page) => page * PAGE_BYTES,
);
const BLANK = Buffer.alloc(PAGE_BYTES);

/** The pages of the engine's memory that are in use, while no program is running. */
export class Snapshot {
  private readonly pages = new Map<number, Buffer>();
  /** The pages that can hold state. The stack, which is idle and most of the range, is left out. */
  private readonly offsets: readonly number[];

  constructor(
    private readonly memory: Buffer,
    offsets?: readonly number[],
  ) {
    for (const offset of offsets ?? ALL_OFFSETS) {
      const page = memory.subarray(offset, offset + PAGE_BYTES);
      if (!page.equals(BLANK)) this.pages.set(offset, Buffer.from(page));
    }
    this.offsets =
      offsets ?? ALL_OFFSETS.filter((at) => this.pages.has(at) || at > this.lastOffset);
  }

  private get lastOffset(): number {
    return Math.max(...this.pages.keys());
  }

  restore(): void {
    for (const [offset, page] of this.pages) page.copy(this.memory, offset);
  }

  /** The state after `change` is made to this one. Undefined if that is too large to keep. */
  with(change: () => void): Snapshot | undefined {
    // What earlier programs left behind would look like pages in use.
    for (const offset of this.offsets) BLANK.copy(this.memory, offset);
    this.restore();
    change();
    const next = new Snapshot(this.memory, this.offsets);
    return next.lastOffset < COVERED_BYTES - MARGIN_BYTES ? next : undefined;
  }
}

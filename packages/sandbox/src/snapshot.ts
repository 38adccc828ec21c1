export const PAGE_BYTES = 64 * 1024;
/** A new guest's data, stack and heap lie below this, with room for ordinary programs' code. */
const COVERED_BYTES = 128 * PAGE_BYTES;
/** If the heap comes this near to that end, it may also go past it. */
const MARGIN_BYTES = 16 * PAGE_BYTES;

const BLANK = Buffer.alloc(PAGE_BYTES);

/** The pages of the engine's memory that are in use, while no program is running. */
export class Snapshot {
  private readonly pages = new Map<number, Buffer>();

  constructor(private readonly memory: Buffer) {
    for (let offset = 0; offset < COVERED_BYTES; offset += PAGE_BYTES) {
      const page = memory.subarray(offset, offset + PAGE_BYTES);
      if (!page.equals(BLANK)) this.pages.set(offset, Buffer.from(page));
    }
  }

  restore(): void {
    for (const [offset, page] of this.pages) page.copy(this.memory, offset);
  }

  /** The state after `change` is made to this one. Undefined if that is too large to keep. */
  with(change: () => void): Snapshot | undefined {
    // What earlier programs left behind would look like pages in use.
    this.memory.fill(0, 0, COVERED_BYTES);
    this.restore();
    change();
    const next = new Snapshot(this.memory);
    return Math.max(...next.pages.keys()) < COVERED_BYTES - MARGIN_BYTES ? next : undefined;
  }
}

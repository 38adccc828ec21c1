const GOLDEN_RATIO = 1.618033988749895;

/** For 0, 1, 2 and so on: places that spread evenly from 0 to 1, with no random generator. */
export function spread(index: number): number {
  return (index * GOLDEN_RATIO) % 1;
}

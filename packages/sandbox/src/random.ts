/**
 * The value that Mulberry32 gives at this turn after a seed. The sandbox and a failing case on Node both use it.
 * It names nothing outside itself: a program cannot replace a part of it, and its text runs anywhere.
 */
export function randomAt(seed: number, turn: number, imul: Math["imul"]): number {
  const state = (seed + imul(turn, 0x6d2b79f5)) | 0;
  let mixed = imul(state ^ (state >>> 15), state | 1);
  mixed ^= mixed + imul(mixed ^ (mixed >>> 7), mixed | 61);
  return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
}

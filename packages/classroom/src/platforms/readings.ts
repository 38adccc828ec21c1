/**
 * Drops each reading that another outdoes, by explaining all the same things and more.
 * If more than one is left, the things themselves do not say which is right.
 */
export function readingsLeft<Reading, Thing>(
  readings: readonly Reading[],
  things: readonly Thing[],
  explains: (reading: Reading, thing: Thing) => boolean,
): Reading[] {
  const explained = readings.map((reading) => things.filter((thing) => explains(reading, thing)));
  const isOutdone = (own: Thing[]): boolean =>
    explained.some(
      (other) => other.length > own.length && own.every((thing) => other.includes(thing)),
    );
  return readings.filter((_, at) => explained[at].length > 0 && !isOutdone(explained[at]));
}

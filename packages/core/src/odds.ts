import { cellsOf, LINES } from "./lines.ts";
import { range } from "./random.ts";
import { CENTRE, SIZE, type Rules } from "./rules.ts";

interface Odds {
  /** The mean number of calls until one card wins. */
  mean: number;
  /** `within[n]` is the chance of a win within n calls. */
  within: number[];
}

/** Digits kept when an exact fraction becomes a floating-point number. */
const SCALE = 10n ** 30n;

/** For one card of distinct numbers, when no ball is called twice. */
export function exactOdds(rules: Rules): Odds {
  const terms = inclusionExclusionTerms(rules);
  const within = range(0, rules.balls).map((calls) => {
    // Of all the sets of `calls` balls, those that hold k given balls number C(balls - k, calls - k).
    const winningSets = terms.reduce(
      (sum, weight, cells) => sum + BigInt(weight) * choose(rules.balls - cells, calls - cells),
      0n,
    );
    return Number((winningSets * SCALE) / choose(rules.balls, calls)) / Number(SCALE);
  });
  return { mean: within.reduce((sum, chance) => sum + (1 - chance), 0), within };
}

/** At index k: of the sets of lines that cover exactly k cells, those of odd size less those of even size. */
function inclusionExclusionTerms(rules: Rules): number[] {
  const lines = LINES.filter(({ kind }) => rules.lines.includes(kind)).map((line) =>
    cellsOf(line)
      .filter(([row, column]) => !(rules.freeCentre && row === CENTRE && column === CENTRE))
      .map(([row, column]) => row * SIZE + column),
  );
  const terms = new Array<number>(SIZE * SIZE + 1).fill(0);
  for (let subset = 1; subset < 2 ** lines.length; subset++) {
    const chosen = lines.filter((_, index) => subset & (1 << index));
    terms[new Set(chosen.flat()).size] += chosen.length % 2 === 1 ? 1 : -1;
  }
  return terms;
}

function choose(total: number, chosen: number): bigint {
  if (chosen < 0) return 0n;
  return range(1, chosen).reduce((ways, k) => (ways * BigInt(total - k + 1)) / BigInt(k), 1n);
}

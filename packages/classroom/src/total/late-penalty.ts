import type { Concern } from "../concerns/concern.ts";
import { toHundredths } from "../results.ts";
import { unclearPenaltyIn, type Penalty, type Policy } from "../typed-files/policy.ts";
import type { Lateness, Timing } from "./lateness.ts";

/** Work that is late by an unknown time may be late by either of these. */
const FEWEST_AND_MOST_DAYS = [1, Number.MAX_SAFE_INTEGER];

interface Charge {
  /** Undefined if nothing is charged, or if the charge is not known. */
  points?: number;
  isByPolicy?: true;
  concerns: Concern[];
}

/** A penalty that is typed in marks.csv wins over the policy. */
export function latePenaltyFor(
  earned: number,
  { possible, doubt }: Timing,
  typed: Penalty | undefined,
  policy: Policy,
): Charge {
  if (typed) return { points: toHundredths(pointsOf(typed, earned)), concerns: [] };
  const [{ late }] = possible;
  if (!policy.latePenalty) return { concerns: late ? [{ kind: "late-without-penalty" }] : [] };

  const penalties = new Set(possible.flatMap((lateness) => penaltiesFor(lateness, earned, policy)));
  if (doubt && penalties.size > 1) return { concerns: [doubt] };
  if (!late) return { concerns: [] };
  const [points] = penalties;
  const unclear = unclearPenaltyIn(policy);
  return {
    points,
    isByPolicy: true,
    concerns: unclear ? [{ kind: "unclear-penalty", ...unclear }] : [],
  };
}

function penaltiesFor({ late, daysLate }: Lateness, earned: number, policy: Policy): number[] {
  const { latePenalty, perDay, maxLatePenalty } = policy;
  if (!late || !latePenalty) return [0];
  const days = daysLate === undefined ? FEWEST_AND_MOST_DAYS : [daysLate];
  const most = Math.min(maxLatePenalty ? pointsOf(maxLatePenalty, earned) : earned, earned);
  return (perDay ? days : [1]).map((times) =>
    toHundredths(Math.min(pointsOf(latePenalty, earned) * times, most)),
  );
}

function pointsOf({ amount, isPercent }: Penalty, earned: number): number {
  return isPercent ? (amount * earned) / 100 : amount;
}

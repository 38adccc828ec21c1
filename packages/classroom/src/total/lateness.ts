import { DateTime } from "luxon";
import type { Work } from "../grade/works.ts";
import type { Penalty, Policy } from "../rules/policy.ts";

const DAY_SECONDS = 24 * 60 * 60;

interface Lateness {
  late: boolean;
  /** Each 24 hours begun. Undefined if the platform gives no time. */
  daysLate?: number;
  doubt?: string;
}

/** `extension` is the student's own due time. */
export function latenessOf(work: Work, policy: Policy, extension: number | undefined): Lateness {
  const zone = policy.platformTimeZone ?? policy.timeZone ?? "utc";
  const time = work.time ? DateTime.fromISO(work.time, { zone }).toSeconds() : NaN;
  const due = extension ?? policy.due ?? NaN;
  // The platform may know of an extension that we do not, so the kinder of the two counts.
  const known = [time - due, work.enrolled?.secondsLate ?? NaN].filter(Number.isFinite);
  const seconds = Math.min(...known);
  const late = known.length > 0 ? seconds > 0 : work.late;
  if (!late) return { late };
  if (extension !== undefined && Number.isNaN(time))
    return {
      late: false,
      doubt:
        "has an extension, and the platform gives no time to hold it against, so it counts as on time",
    };
  return {
    late,
    daysLate: known.length > 0 ? Math.ceil(seconds / DAY_SECONDS) : undefined,
    doubt:
      work.enrolled?.seemsOnTime && extension === undefined
        ? "is late by policy.yaml, but not by the platform. If they have an extension, type it under due in marks.csv"
        : undefined,
  };
}

export function pointsOf({ amount, isPercent }: Penalty, earned: number): number {
  return isPercent ? (amount * earned) / 100 : amount;
}

/** Undefined if the policy has no penalty, or needs days that are not known. */
export function penaltyByPolicy(
  { latePenalty, perDay, maxLatePenalty }: Policy,
  { late, daysLate }: Lateness,
  earned: number,
): number | undefined {
  const times = perDay ? daysLate : 1;
  if (!late || !latePenalty || times === undefined) return undefined;
  const most = maxLatePenalty ? pointsOf(maxLatePenalty, earned) : earned;
  return Math.min(pointsOf(latePenalty, earned) * times, most, earned);
}

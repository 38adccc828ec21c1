import type { Work } from "../grade/works.ts";
import type { Penalty, Policy } from "../rules/policy.ts";
import { daysBegun, readingsOf } from "../rules/times.ts";

interface Lateness {
  late: boolean;
  /** Each calendar day begun. Undefined if the platform gives no time. */
  daysLate?: number;
  doubt?: string;
}

/** Wherever there are two readings or two due times, the kinder counts. */
export function latenessOf(
  { time: shown, enrolled, late, agreed }: Work,
  policy: Policy,
): Lateness {
  const zone = policy.platformTimeZone ?? policy.timeZone ?? "UTC";
  const { secondsLate, due: platformDue, seemsOnTime } = enrolled ?? {};
  if (shown === undefined && (secondsLate ?? Number(late)) > 0 && agreed.due !== undefined) {
    const doubt =
      "has an extension, and the platform gives no time to hold it against, so it counts as on time";
    return { late: false, doubt };
  }

  const time = shown === undefined ? 0 : Math.min(...readingsOf(shown, zone));
  // The platform may know of an extension that we do not. Its own time is on time to the end of the minute.
  const dues = [
    secondsLate === undefined ? [] : time - secondsLate,
    shown === undefined ? [] : (agreed.due ?? policy.due ?? []),
    shown && platformDue ? Math.max(...readingsOf(platformDue, zone)) + 59 : [],
  ].flat();
  if (dues.length === 0) return { late };
  const due = Math.max(...dues);
  if (time <= due) return { late: false };
  return {
    late: true,
    daysLate: daysBegun(due, time, shown ? (policy.timeZone ?? "UTC") : "UTC"),
    doubt:
      seemsOnTime && agreed.due === undefined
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

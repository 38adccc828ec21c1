// How late work may be. Where there is more than one answer, the kit chooses none.
import type { Concern } from "../concerns/concern.ts";
import type { Work } from "../grade/works.ts";
import type { LocalTime, Platform } from "../platforms/platform.ts";
import type { Policy } from "../typed-files/policy.ts";
import { DAY_SECONDS, daysBegun, daysLater, readingsOf } from "../typed-files/times.ts";

const NO_TIME_GIVEN = "the download does not say when this work came";

export interface Lateness {
  late: boolean;
  /** Each calendar day begun. Undefined if there is no time to count from. */
  daysLate?: number;
}

export interface Timing {
  /** The kindest first. */
  possible: Lateness[];
  /** Why the answer is not certain. It matters only if the penalty depends on it. */
  doubt?: Concern;
}

const ON_TIME: Lateness = { late: false };
const LATE: Lateness = { late: true };

export function timingOf(work: Work, policy: Policy, platform: Platform): Timing {
  if (work.time === undefined) return timingWithoutTime(work, platform);
  const { time, enrolled } = work;
  const { extension } = work.agreed;
  const against = (due?: number): Lateness => latenessAt(time, due, work, policy) ?? ON_TIME;

  if (extension) {
    const { typed, readings } = extension;
    const dues = readings.map(({ seconds }) => seconds);
    if (policy.due !== undefined && policy.due > Math.min(...dues)) dues.push(policy.due);
    if (dues.length === 1) return { possible: [against(dues[0])] };
    return {
      possible: dues.sort((a, b) => b - a).map(against),
      doubt:
        readings.length > 1
          ? { kind: "extension-on-two-days", typed, days: readings.map(({ day }) => day) }
          : { kind: "extension-too-early", typed },
    };
  }

  const lateness = latenessAt(time, policy.due, work, policy);
  if (!lateness && !platform.knowsWhoIsLate?.(work))
    return { possible: [ON_TIME, LATE], doubt: { kind: "no-due-time" } };
  // The platform may have given them an extension that its sheet does not show.
  if (lateness?.late && enrolled?.seemsOnTime && !enrolled.due)
    return { possible: [ON_TIME, lateness], doubt: { kind: "late-only-by-policy" } };
  return { possible: [lateness ?? ON_TIME] };
}

function timingWithoutTime(work: Work, platform: Platform): Timing {
  const why = platform.withoutTimes ?? NO_TIME_GIVEN;
  const secondsLate = work.enrolled?.secondsLate;
  const isLate = secondsLate === undefined ? work.late : secondsLate > 0;
  if (!isLate) {
    const isSure = secondsLate !== undefined || platform.knowsWhoIsLate?.(work);
    return { possible: isSure ? [ON_TIME] : [ON_TIME, LATE], doubt: { kind: "no-time", why } };
  }
  const lateness = secondsLate
    ? { late: true, daysLate: Math.ceil(secondsLate / DAY_SECONDS) }
    : LATE;
  return work.agreed.extension || work.extraDays > 0
    ? { possible: [ON_TIME, lateness], doubt: { kind: "extension-without-time", why } }
    : { possible: [lateness], doubt: { kind: "no-days", why } };
}

/**
 * The platform may know of an extension that we do not, so the latest of its due times and ours
 * counts. Undefined if there is none.
 */
function latenessAt(
  shown: LocalTime,
  ourDue: number | undefined,
  { enrolled, extraDays, agreed }: Work,
  policy: Policy,
): Lateness | undefined {
  const ourZone = policy.timeZone ?? "UTC";
  const zone = policy.platformTimeZone ?? ourZone;
  const time = Math.min(...readingsOf(shown, zone));
  const dues = ourDue === undefined ? [] : [ourDue];
  if (enrolled?.secondsLate !== undefined) dues.push(time - enrolled.secondsLate);
  // Work is on time to the end of the minute.
  if (enrolled?.due) dues.push(Math.max(...readingsOf(enrolled.due, zone)) + 59);
  if (dues.length === 0) return undefined;

  // Extra days count from the class's due time, or with none from the platform's. A typed extension replaces them.
  const withExtraDays = daysLater(
    ourDue ?? Math.max(...dues),
    agreed.extension ? 0 : extraDays,
    ourZone,
  );
  const due = Math.max(...dues, withExtraDays);
  if (time <= due) return ON_TIME;
  return { late: true, daysLate: daysBegun(due, time, ourZone) };
}

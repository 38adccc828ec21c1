// Times as people type them, and as clocks show them.
import { DateTime, IANAZone } from "luxon";

export const DAY_SECONDS = 24 * 60 * 60;
const TIME_OF_DAY =
  /(?:[,\s]+(?:at )?|(?<=\d)T)(\d\d?)(?=[:.]\d\d(?![./])|\s*[ap]\.?m)(?:[:.](\d\d))?(:\d\d)?\s*(?:([ap])\.?m\.?)?\s*(Z|[+-]\d\d:?\d\d)?$/i;
const DAY_FORMATS = [
  "yyyy M d",
  "d MMM yyyy",
  "d MMMM yyyy",
  "MMM d yyyy",
  "MMMM d yyyy",
  "M d yyyy",
  "d M yyyy",
  "M d yy",
  "d M yy",
];
/** What people most often mean by these. The zone database takes BST for Bangladesh, and EST for no summer time. */
const SHORT_NAMES: [RegExp, string][] = [
  [/^(bst|gmt)$/i, "Europe/London"],
  [/^ces?t$/i, "Europe/Paris"],
  [/^ist$/i, "Asia/Kolkata"],
  [/^ae[sd]?t$/i, "Australia/Sydney"],
  [/^e[sd]?t|eastern/i, "America/New_York"],
  [/^c[sd]?t|central/i, "America/Chicago"],
  [/^m[sd]?t|mountain/i, "America/Denver"],
  [/^p[sd]?t|pacific/i, "America/Los_Angeles"],
];

export function isFullZoneName(name: string): boolean {
  return /^UTC$|\//i.test(name) && IANAZone.isValidZone(name);
}

export function suggestZone(name: string): string {
  const place = `/${name.split("/").at(-1) ?? ""}`.replaceAll(" ", "_").toLowerCase();
  return (
    Intl.supportedValuesOf("timeZone").find((zone) => zone.toLowerCase().endsWith(place)) ??
    SHORT_NAMES.find(([short]) => short.test(name))?.[1] ??
    "Europe/Paris"
  );
}

/**
 * The seconds since 1970 that a clock's time can mean. It is two in an hour that the clocks repeat or
 * skip, so that the caller can take the kinder.
 */
export function readingsOf(time: string, zone: string): number[] {
  const asUtc = DateTime.fromISO(time, { zone: "utc" }).toSeconds();
  if (hasOffset(time)) return [asUtc];
  const offsetAt = (seconds: number): number => IANAZone.create(zone).offset(seconds * 1000) * 60;
  const both = [asUtc - DAY_SECONDS, asUtc + DAY_SECONDS].map((near) => asUtc - offsetAt(near));
  const shown = both.filter((seconds) => seconds + offsetAt(seconds) === asUtc);
  return shown.length > 0 ? shown : both;
}

export function hasOffset(time: string): boolean {
  return /T.*(Z|[+-]\d\d:?\d\d)$/i.test(time);
}

/** How many calendar days have begun since `due`. */
export function daysBegun(due: number, time: number, zone: string): number {
  const [from, to] = [due, time].map((seconds) => DateTime.fromSeconds(seconds, { zone }));
  return Math.ceil(to.diff(from, "days").days);
}

/** The same time of day, so many calendar days later. */
export function daysLater(seconds: number, days: number, zone: string): number {
  return DateTime.fromSeconds(seconds, { zone }).plus({ days }).toSeconds();
}

/** One way to read a due time. */
export interface DueTime {
  /** Such as 2026-03-09. */
  day: string;
  /** The last second that is on time, since 1970. With no time of day, that is the end of the day. */
  seconds: number;
}

/** Every way to read it. There are two where the day and the month can change places. */
export function readDue(
  text: string,
  timeZone: string | undefined,
  reject: (cause: string) => never,
): DueTime[] {
  const found = TIME_OF_DAY.exec(text.trim());
  const [, hour = "23", minute = found ? "00" : "59", second = ":59", half = "", offset = ""] =
    found ?? [];
  if (offset && !timeZone)
    reject("due has an offset, so policy.yaml needs the timeZone of the platform's times");
  const hours =
    half && Number(hour) <= 12 ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : hour;
  const clock = `T${String(hours).padStart(2, "0")}:${minute}${second}${offset}`;

  const words = text
    .trim()
    .slice(0, found?.index)
    .replace(/(?<=\d)(st|nd|rd|th)\b|^\w+day/gi, "")
    .split(/[\s,./-]+/);
  const days = DAY_FORMATS.flatMap(
    (format) =>
      DateTime.fromFormat(words.join(" ").trim(), format, { locale: "en-US" }).toISODate() ?? [],
  );
  const readings = [...new Set(days)]
    .map((day) => ({ day, seconds: Math.max(...readingsOf(day + clock, timeZone ?? "UTC")) }))
    .filter(({ seconds }) => Number.isFinite(seconds));
  if (readings.length > 0) return readings;
  return reject(`due must be a time such as 2026-03-09 23:59, but it is "${text}"`);
}

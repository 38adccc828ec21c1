import { DateTime } from "luxon";
import type { LocalTime } from "./platform.ts";

/** "Mar 9, 2026 803 PM" or "9 March 2026, 20:03". */
export const WRITTEN_TIME =
  /(?:(\p{L}+)\.? (\d\d?)|(\d\d?) (\p{L}+)\.?),? (\d{4}),? (\d\d?)[:_]?(\d\d)(?:\s?([AP])M)?/iu;

/** Undefined unless the month is in English. */
export function readWrittenTime(text: string): LocalTime | undefined {
  const found = WRITTEN_TIME.exec(text);
  if (!found) return undefined;
  const [, monthFirst, daySecond, dayFirst, monthSecond, year, hour, minute, half] = found;
  const date = `${dayFirst || daySecond} ${(monthFirst || monthSecond).slice(0, 3)} ${year}`;
  const time = DateTime.fromFormat(
    `${date} ${hour}:${minute}${half ? ` ${half}M` : ""}`,
    half ? "d MMM yyyy h:mm a" : "d MMM yyyy H:mm",
    { locale: "en-US", zone: "utc" },
  );
  return time.toISO({ includeOffset: false, suppressMilliseconds: true }) ?? undefined;
}

import { DateTime, Info } from "luxon";
import type { LocalTime } from "./platform.ts";

/** "Mar 9, 2026 803 PM" or "9 March 2026, 20:03". */
export const WRITTEN_TIME =
  /(?:(\p{L}+)\.? (\d\d?)|(\d\d?) (\p{L}+)\.?),? (\d{4}),? (\d\d?)[:_]?(\d\d)(?:\s?([AP])\.?M\.?)?/iu;

const MONTHS = Info.months("long", { locale: "en-US" });

/** Undefined unless the month is in English. */
export function readWrittenTime(text: string): LocalTime | undefined {
  const found = WRITTEN_TIME.exec(text);
  if (!found) return undefined;
  const [, monthFirst, daySecond, dayFirst, monthSecond, year, hour, minute, half] = found;
  const written = (monthFirst || monthSecond).toLowerCase();
  const month = MONTHS.findIndex((name) => name.toLowerCase().startsWith(written));
  if (month < 0 || written.length < 3) return undefined;
  const date = `${dayFirst || daySecond} ${month + 1} ${year}`;
  const time = DateTime.fromFormat(
    `${date} ${hour}:${minute}${half ? ` ${half}M` : ""}`,
    half ? "d M yyyy h:mm a" : "d M yyyy H:mm",
    { locale: "en-US", zone: "utc" },
  );
  return time.toISO({ includeOffset: false, suppressMilliseconds: true }) ?? undefined;
}

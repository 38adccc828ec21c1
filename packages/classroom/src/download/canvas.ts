import type { Platform, Upload } from "./upload.ts";

const ANONYMOUS = /^((LATE_)?anon_([a-z\d]+)_(\d+)_)(.+)$/is;
const TEXT_OR_LINK = /^(.+?)(_LATE)?_(\d+)_((?:text|link)\.html)$/s;
const TWO_NUMBERS = /(?=_(\d+)_(\d+)_(.+)$)/gs;

/**
 * Reads `<name>[_LATE]_<userId>_<attachmentId>_<file>`. A name can end in digits and a file can
 * begin with them, so the ids are told by the roster, or else by looking like the rest of the class's.
 */
export function canvasReader(
  names: readonly string[],
  rosterIds: ReadonlySet<string>,
): Platform["read"] {
  const typical = names.map(readingsOf).find((readings) => readings.length === 1)?.[0];
  const oddness = ({ id, attempt, late }: Upload): number => {
    if (late || rosterIds.has(id)) return -Infinity;
    if (!typical) return -Math.min(Number(id), attempt);
    const distance = (a: number, b: number): number => Math.abs(Math.log1p(a) - Math.log1p(b));
    return distance(Number(id), Number(typical.id)) + distance(attempt, typical.attempt);
  };
  return (name) =>
    readAnonymous(name) ??
    readingsOf(name)
      .sort((a, b) => oddness(a) - oddness(b))
      .at(0) ??
    readTextOrLink(name);
}

function readingsOf(text: string): Upload[] {
  return Array.from(text.matchAll(TWO_NUMBERS), ({ index, 1: id, 2: attachment, 3: file }) => {
    const before = text.slice(0, index);
    return {
      id,
      name: before.replace(/_LATE$/i, ""),
      late: /_LATE$/i.test(before),
      attempt: Number(attachment),
      file,
      feedbackPrefix: text.slice(0, -file.length),
    };
  });
}

function readAnonymous(text: string): Upload | undefined {
  const match = ANONYMOUS.exec(text);
  if (!match) return undefined;
  const [, feedbackPrefix, late, id, attachment, file] = match;
  const attempt = Number(attachment);
  return { id, name: "anon", late: Boolean(late), attempt, file, feedbackPrefix };
}

function readTextOrLink(text: string): Upload | undefined {
  const match = TEXT_OR_LINK.exec(text);
  if (!match) return undefined;
  const [, name, late, id, file] = match;
  return {
    id,
    name: name.replace(/^LATE_/, ""),
    late: Boolean(late) || name.startsWith("LATE_"),
    attempt: 0,
    file,
  };
}

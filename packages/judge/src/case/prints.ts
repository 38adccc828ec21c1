import type { Step } from "@bingo-kit/sandbox";

const LABEL = "Your output:";
const SILENCE = "Nothing was printed.";
/** Output that a check has read is what it judged, so more of it is shown. */
const MOST_LINES = { read: 30, unread: 12 };
const MAX_LINE_LENGTH = 200;
// eslint-disable-next-line no-control-regex -- colour codes begin with the escape character
const COLOUR_CODE = /\u001b\[[\d;?]{0,40}[a-z]/gi;

/** What the steps printed, set apart. A hidden check shows only the output that it has judged. */
export function quotePrints(
  steps: readonly Step[],
  message: string,
  isHidden: boolean,
): string | undefined {
  const wasRead = steps.at(-1)?.printed?.wasRead ?? false;
  // A check may have quoted the output itself.
  if ((isHidden && !wasRead) || message.includes(LABEL) || message.includes(SILENCE))
    return undefined;
  const output = (wasRead ? steps.slice(-1) : steps)
    .map(({ printed }) => printed?.excerpt() ?? "")
    .join("");
  return quoteText(output, wasRead);
}

export function quoteText(output: string, wasRead = false): string | undefined {
  if (output.trim() === "") return wasRead ? SILENCE : undefined;
  const lines = output
    .replace(COLOUR_CODE, "")
    .trimEnd()
    .split(/\r?\n/)
    .map(
      (line) =>
        `  > ${line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)} ...` : line}`,
    );
  const most = MOST_LINES[wasRead ? "read" : "unread"];
  if (lines.length > most + 1) lines.splice(most / 3, lines.length - most, "  ... more lines ...");
  return [LABEL, ...lines].join("\n");
}

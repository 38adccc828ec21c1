// What each platform's bulk download says in the names at its top level.
import { canvasReader } from "./canvas.ts";
import type { Platform, Upload } from "./upload.ts";

const MOODLE = /^((.+?)_(\d+)_assignsubmission_)(file|onlinetext)(_?)(.*)$/s;
const BLACKBOARD = /^(.+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
const BRIGHTSPACE =
  /^((\d+)-\d+ - (.+?) - (\w+\.? \d\d?, \d{4}) (\d\d?)[:_]?(\d\d)\s?([AP]M))(?: - (.+))?$/s;

/** The most particular come first, since Canvas's pattern can fit the others' names too. */
export function platformsFor(names: readonly string[], rosterIds: ReadonlySet<string>): Platform[] {
  return [
    { name: "Moodle", read: readMoodle },
    { name: "Brightspace", read: readBrightspace },
    { name: "Blackboard", read: blackboardReader(names) },
    { name: "Canvas", read: canvasReader(names, rosterIds) },
  ];
}

export const PLAIN_FOLDER: Platform = {
  name: "plain folder",
  read(name, isFolder) {
    if (name.startsWith(".") || (!isFolder && !/\.zip$/i.test(name))) return undefined;
    const id = isFolder ? name : name.slice(0, -".zip".length);
    return { id, name: id, attempt: 0, file: isFolder ? "" : name };
  },
};

function readMoodle(text: string, isFolder: boolean): Upload | undefined {
  const match = MOODLE.exec(text);
  if (!match) return undefined;
  const [, prefix, name, id, , ending, file] = match;
  const feedbackPrefix = isFolder && !file ? `${prefix}file${ending}/` : `${prefix}file_`;
  return { id, name, attempt: 0, file, feedbackPrefix };
}

function readBrightspace(text: string): Upload | undefined {
  const match = BRIGHTSPACE.exec(text);
  if (!match) return undefined;
  const [, prefix, id, name, day, hour, minute, half, file = ""] = match;
  const attempt = Date.parse(`${day} ${hour}:${minute} ${half} UTC`);
  if (Number.isNaN(attempt)) return undefined;
  return { id, name, attempt, file, feedbackPrefix: `${prefix} - ` };
}

/** A title and a username may both hold underscores. The title is what all the names share. */
function blackboardReader(names: readonly string[]): Platform["read"] {
  const stems = names.flatMap((name) => BLACKBOARD.exec(name)?.[1] ?? []);
  let title = stems.at(0)?.replace(/[^_]*$/, "") ?? "";
  while (!stems.every((stem) => stem.startsWith(title))) title = title.replace(/[^_]*_$/, "");

  return (text) => {
    const match = BLACKBOARD.exec(text);
    if (!match) return undefined;
    const [, stem, time, file = ""] = match;
    const id = stem.slice(title.length);
    const attempt = Number(time.replaceAll("-", ""));
    return { id, name: id, attempt, file, isReceipt: file === "" };
  };
}

// Small edits to an answer, as an author writes them in YAML.
import type { Files } from "@bingo-kit/assignment";
import * as z from "zod";

export const changeSchema = z.strictObject({
  file: z.string(),
  edits: z.array(z.strictObject({ find: z.string().min(1), replace: z.string() })).min(1),
});

export function withEdits(
  files: Files,
  { file, edits }: z.infer<typeof changeSchema>,
): { files: Files } | { cause: string } {
  if (!(file in files)) return { cause: `edits ${file}, which its answer does not have` };
  let text = files[file];
  for (const { find, replace } of edits) {
    // Any white space matches any other, so that an edit can be written on one line.
    const words = find
      .trim()
      .split(/\s+/)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
    const pattern = new RegExp(words.join("\\s+"), "g");
    const matches = text.match(pattern)?.length ?? 0;
    if (matches !== 1)
      return { cause: `must find its text once, but finds it ${matches} times: ${find}` };
    text = text.replace(pattern, () => replace);
  }
  return { files: { ...files, [file]: text } };
}

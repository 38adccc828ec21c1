// Gradescope's Export Submissions: a folder for each submission, and a file that says whose each is.
import { InputError } from "@bingo-kit/text";
import { DateTime } from "luxon";
import { parseAllDocuments } from "yaml";
import * as z from "zod";
import type { Platform, Upload } from "./platform.ts";

export const GRADESCOPE_INDEX = "submission_metadata.yml";

const text = z.string().optional();
const submissionSchema = z.object({
  ":submitters": z.array(z.object({ ":name": text, ":sid": text, ":email": text })),
  ":created_at": text,
});

export function gradescopeExport(index: string): Platform {
  // As text, so that an id keeps its leading zeros. A line of dots may divide the file.
  const documents = parseAllDocuments(index, {
    schema: "failsafe",
    logLevel: "silent",
    uniqueKeys: false,
  });
  const [error] = documents.flatMap(({ errors }) => errors);
  if (documents.some(({ errors }) => errors.length > 0))
    throw new InputError(`${GRADESCOPE_INDEX}: ${error.message}`);
  const submissions = new Map(
    documents.flatMap((one) => Object.entries((one.toJS({ maxAliasCount: -1 }) ?? {}) as object)),
  );

  function readName(folder: string): Upload | undefined {
    const submission = submissionSchema.safeParse(submissions.get(folder)).data;
    if (!submission?.[":submitters"].length) return undefined;
    const owners = submission[":submitters"].map(
      ({ ":name": name = "", ":sid": sid = "", ":email": email = "" }) => {
        const id = [sid, email, name].find(Boolean) ?? folder;
        return { id, name: name || id, email };
      },
    );
    const time = DateTime.fromSQL(submission[":created_at"]?.replace(/\.\d+/, "") ?? "", {
      zone: "utc",
    });
    const group = owners.length > 1 ? folder : undefined;
    return {
      ...owners[0],
      file: "",
      owners,
      group,
      time: time.toISO({ suppressMilliseconds: true }) ?? undefined,
    };
  }
  return {
    name: "Gradescope",
    readerFor: () => readName,
    indexFile: GRADESCOPE_INDEX,
    hasPortableIds: true,
  };
}

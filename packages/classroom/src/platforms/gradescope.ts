// Gradescope's Export Submissions: a folder for each submission, and a file that says whose each is.
import { InputError } from "@bingo-kit/basics";
import { DateTime } from "luxon";
import { parseAllDocuments } from "yaml";
import * as z from "zod";
import type { Owner, Platform, Upload } from "./platform.ts";

export const GRADESCOPE_INDEX = "submission_metadata.yml";

const text = z.string().optional();
const submissionSchema = z.object({
  ":submitters": z.array(z.object({ ":name": text, ":sid": text, ":email": text })),
  ":created_at": text,
});

type Submission = z.infer<typeof submissionSchema>;

/** What is not known of them is empty. */
interface Submitter {
  folder: string;
  name: string;
  sid: string;
  email: string;
  /** Tells people apart. Gradescope has one account for each email address. */
  account: string;
}

export function gradescopeExport(index: string): Platform {
  const submissions = readIndex(index);
  const everyone = [...submissions].flatMap(([folder, one]) => submittersOf(folder, one));

  /** Instructors type the student ids, so two people may have one. */
  function ownerOf({ sid, email, name, account }: Submitter): Owner {
    const others = everyone.filter((other) => other.account !== account);
    const isOwn = (id: string): boolean =>
      id !== "" && !others.some((other) => other.sid === id || (!other.sid && other.name === id));
    const id = [sid, email, name].find(isOwn) ?? account;
    return { id, name: name || id, email };
  }

  function readName(folder: string): Upload | undefined {
    const submitters = everyone.filter((one) => one.folder === folder);
    if (submitters.length === 0) return undefined;
    const owners = submitters.map(ownerOf);
    const written = submissions.get(folder)?.[":created_at"] ?? "";
    const time = DateTime.fromSQL(written.replace(/\.\d+/, ""), { zone: "utc" });
    const shared = submitters.find(({ sid, email }, at) => sid && !email && owners[at].id !== sid);
    return {
      ...owners[0],
      file: "",
      owners,
      group: owners.length > 1 ? folder : undefined,
      time: time.toISO({ suppressMilliseconds: true }) ?? undefined,
      concern: shared && { kind: "shared-id", id: shared.sid },
    };
  }
  return {
    name: "Gradescope",
    readerFor: () => readName,
    indexFile: GRADESCOPE_INDEX,
    hasPortableIds: true,
  };
}

/** By folder. A folder whose entry has another form is left out, and so listed as nobody's. */
function readIndex(index: string): Map<string, Submission> {
  // As text, so that an id keeps its leading zeros. A line of dots may divide the file.
  const documents = parseAllDocuments(index, {
    schema: "failsafe",
    logLevel: "silent",
    uniqueKeys: false,
  });
  const error = documents.flatMap(({ errors }) => errors).at(0);
  if (error) throw new InputError(`${GRADESCOPE_INDEX}: ${error.message}`);

  const submissions = new Map<string, Submission>();
  for (const document of documents) {
    const entries = Object.entries((document.toJS({ maxAliasCount: -1 }) ?? {}) as object);
    for (const [folder, entry] of entries) {
      const { data } = submissionSchema.safeParse(entry);
      if (data) submissions.set(folder, data);
    }
  }
  return submissions;
}

function submittersOf(folder: string, submission: Submission): Submitter[] {
  return submission[":submitters"].map(
    ({ ":name": name = "", ":sid": sid = "", ":email": email = "" }, at) => ({
      folder,
      name,
      sid: /^N\/A$/i.test(sid) ? "" : sid,
      email,
      account: email.toLowerCase() || `${folder}-${at + 1}`,
    }),
  );
}

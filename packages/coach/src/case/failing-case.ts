import { CASE_FILE } from "@bingo-kit/assignment";
import { Fault, Program, type Limits, type Session, type SourceFile } from "@bingo-kit/sandbox";
import { show } from "../difference.ts";
import { CASE_SETUP_FILE, caseSource } from "./source.ts";
import { allExchanges, caseExchanges, type CaseRecord } from "./exchanges.ts";
import { CaseWriter, type WrittenCase } from "./write-case.ts";

const SEEDING: SourceFile = {
  path: CASE_SETUP_FILE,
  text: "export function seedRandom(): void {}",
};

/**
 * The shortest program that ends as the check's last call did. Undefined if the check made no call
 * of its own, or needed a stand-in.
 */
export async function findCase(
  record: CaseRecord,
  files: readonly SourceFile[],
  limits?: Limits,
): Promise<WrittenCase | undefined> {
  const all = allExchanges(record);
  const last = all.at(-1);
  if (!last || all.some(({ command }) => command.operation === "replace")) return undefined;

  const short = new CaseWriter(caseExchanges(record), all).write();
  const ending =
    last.fault?.kind ?? (last.command.operation === "call" ? show(last.result) : undefined);
  if (ending === undefined || (await endingOf(short, files, limits)) === ending) return short;
  // A program that keeps something from call to call fails only after the earlier calls.
  const whole = new CaseWriter(all, all).write();
  return (await endingOf(whole, files, limits)) === ending ? whole : short;
}

/** Gives the program all that the check gave it, and runs the case. */
export function runCase(session: Session, { firstSeed, files, typed }: WrittenCase): unknown {
  const lines = [...typed];
  for (const [path, text] of Object.entries(files)) session.provideFile(path, text);
  session.provideInput(() => lines.shift());
  session
    .load(SEEDING.path)
    .replace("seedRandom", (seed: number, values: number[] = []) => session.seed(seed, values));
  session.seed(...firstSeed);
  return session.load(CASE_FILE).get("result");
}

export function caseFiles(written: WrittenCase): SourceFile[] {
  return [SEEDING, { path: CASE_FILE, text: caseSource(written) }];
}

async function endingOf(
  written: WrittenCase,
  files: readonly SourceFile[],
  limits?: Limits,
): Promise<string> {
  try {
    const options = { seed: 0, onRemark: () => undefined };
    return await new Program([...files, ...caseFiles(written)], limits).run(options, (session) =>
      show(runCase(session, written)),
    );
  } catch (error) {
    if (error instanceof Fault) return error.kind;
    throw error;
  }
}

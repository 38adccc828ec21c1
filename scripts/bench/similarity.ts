// How well copies are told from separate work. The zip's answers are model-written, from the handouts alone.
import type { Files } from "@bingo-kit/assignment";
import { loadAssignment } from "@bingo-kit/assignment/node";
import { loadAnswers } from "@bingo-kit/authoring";
import { decodeText } from "@bingo-kit/basics";
import { listFiles } from "@bingo-kit/basics/node";
import { leadsAmong } from "../../packages/classroom/src/similar/leads.ts";
import { disguised, DISGUISES } from "./disguise.ts";

async function separateAnswers(assignment: string): Promise<Files[]> {
  const listing = await listFiles("scripts/bench/separate-answers.zip", 1000);
  const answers = new Map<string, Files>();
  for (const entry of listing.entries) {
    const [id, name, ...path] = entry.path.split("/");
    if (entry.kind === "file" && id === assignment)
      answers.set(name, { ...answers.get(name), [path.join("/")]: decodeText(await entry.read()) });
  }
  listing.close();
  return [...answers.values()];
}

/** Each class has all the answers and four copies, one in each disguise. Every answer gets its turn. */
export async function measureSimilarity(id: string): Promise<string> {
  const assignment = await loadAssignment(`assignments/${id}`);
  const { right } = await loadAnswers(`assignments/${id}`, assignment);
  const answers = [...right.map(({ files }) => files), ...(await separateAnswers(id))];

  const classes = answers.map((_, turn) => {
    const sources = DISGUISES.map((_, level) => (turn + level) % answers.length);
    const works = [
      ...answers,
      ...sources.map((source, level) => disguised(answers[source], level)),
    ];
    const authors = works.map((files, at) => ({ id: String(at), team: String(at), files }));
    const { similar } = leadsAmong(authors, [], assignment);
    const pairs = sources.map((source, level) =>
      similar.find(
        ({ ids }) => ids.includes(String(source)) && ids.includes(String(answers.length + level)),
      ),
    );
    const isSource = ({ id }: { id: string }): boolean => sources.includes(Number(id));
    const knownWork = authors.filter(isSource).map(({ id: source, files }) => ({ source, files }));
    const { known } = leadsAmong(
      authors.filter((author) => !isSource(author)),
      knownWork,
      assignment,
    );
    const traced = sources.map((source, level) =>
      known.find(
        (one) => one.id === String(answers.length + level) && one.source === String(source),
      ),
    );
    return {
      pairs,
      traced,
      otherPairs: similar.filter((pair) => !pairs.includes(pair)).length,
      otherKnown: known.filter(({ id }) => Number(id) < answers.length).length,
    };
  });

  const most = (key: "otherPairs" | "otherKnown"): number =>
    Math.max(...classes.map((one) => one[key]));
  return [
    `${id}, ${answers.length} answers and trials:`,
    ...DISGUISES.map((name, level) => {
      const [pairs, traced] = (["pairs", "traced"] as const).map(
        (key) => classes.filter((one) => one[key][level]).length,
      );
      return `  ${name}: ${pairs} listed as a pair, ${traced} as known`;
    }),
    `  in one trial, at most ${most("otherPairs")} other pairs, and ${most("otherKnown")} separate answers as known`,
  ].join("\n");
}

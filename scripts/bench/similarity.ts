// How well copies are told from separate work. The zip's answers are model-written, from the handouts alone.
import { listFiles } from "@bingo-kit/archive";
import { loadAnswers, loadAssignment } from "@bingo-kit/authoring";
import { decodeText } from "@bingo-kit/files";
import { untouchedFilesOf, type Files } from "@bingo-kit/judge";
import { LOWEST_SCORE, similarPairs } from "../../packages/classroom/src/similar/pairs.ts";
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

/** Each class has all the answers and three copies, one in each disguise. Every answer gets its turn. */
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
    const pairs = similarPairs(authors, untouchedFilesOf(assignment), 0);
    const ranks = sources.map((source, level) =>
      pairs.findIndex(
        ({ ids }) => ids.includes(String(source)) && ids.includes(String(answers.length + level)),
      ),
    );
    const others = pairs.filter((_, rank) => !ranks.includes(rank)).map(({ score }) => score);
    return { copies: ranks.map((rank) => (rank < 0 ? 0 : pairs[rank].score)), others };
  });

  const first = classes.filter(
    ({ copies, others }) => Math.min(...copies) > Math.max(...others, 0),
  );
  const listed = (scores: number[]): number =>
    scores.filter((score) => score >= LOWEST_SCORE).length;
  return [
    `${id}, ${answers.length} answers: the three copies rank first in ${first.length} of ${classes.length} classes`,
    ...DISGUISES.map((name, level) => {
      const scores = classes.map(({ copies }) => copies[level]);
      return `  ${name}: ${listed(scores)} listed, lowest score ${Math.min(...scores)}`;
    }),
    `  other pairs: at most ${Math.max(...classes.map(({ others }) => listed(others)))} listed, highest score ${Math.max(...classes.flatMap(({ others }) => others))}`,
  ].join("\n");
}

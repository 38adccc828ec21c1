// Finds all that is worth asking: on the code as it stands, and then with one token changed.
import { isStatic } from "@bingo-kit/sandbox/syntax";
import ts from "typescript";
import type { Chance } from "./chance.ts";
import type { SmallCall } from "./question.ts";
import { CallRunner, type Run } from "./runs.ts";
import type { QuizSubject } from "./subject.ts";
import { swapsIn, type Swap } from "./swaps.ts";
import { fullNameOf, nameOf, overlap, spanOf, unitsFrom, unitsOf } from "./units.ts";
import { answerTo, RESULT, watchesIn, type Watch } from "./watches.ts";

const INPUTS = 8;
const FEWEST_ANSWERS = 3;
/** Each change must be compiled, so the search ends once there is enough to choose from. */
const CHANGES_WANTED = 2;
const ANSWERS_WANTED = 5;
const MOST_CHANGES_TRIED = 30;
/** People guess these. */
const PLAIN_ANSWERS = ["0", "1", "5", "25"];

/** One of an assignment's calls, on several inputs. */
interface Topic {
  calls: SmallCall[];
  /** The code that is printed for it. */
  units: ts.Node[];
  watches: Watch[];
}

export interface Candidate {
  call: SmallCall;
  units: ts.Node[];
  watch: Watch;
  swap?: Swap;
  answer: string;
  isPrinted: boolean;
  /** How many answers the same question has, over all the inputs. */
  variety: number;
  /** Whether someone who expects the usual code would give this answer. */
  isUsual: boolean;
}

type Runs = Map<SmallCall, Run>;

export async function findCandidates(subject: QuizSubject, chance: Chance): Promise<Candidate[]> {
  const topics: Topic[] = [];
  for (const makeCall of subject.smallCalls) {
    const calls = Array.from({ length: INPUTS }, () => makeCall(chance.seed()));
    const units = unitsFor(calls[0], subject);
    if (units.length > 0 && (await meetsNeeds(calls[0], subject)))
      topics.push({ calls, units, watches: [RESULT, ...watchesIn(units)] });
  }
  const watched = new Set(topics.flatMap(({ watches }) => watches.flatMap(({ nodes }) => nodes)));
  const runner = new CallRunner(subject, [...watched], callsOf(topics));

  const asWritten = await runner.run(callsOf(topics));
  const working = topics.filter(({ calls }) => calls.some((call) => asWritten.has(call)));
  const candidates = working.flatMap((topic) => candidatesIn(topic, asWritten));
  for (const swap of swapsToTry(working, chance)) {
    const touched = working.filter(({ units }) => units.some((unit) => holds(unit, swap.token)));
    const runs = await runner.run(callsOf(touched), swap);
    candidates.push(...touched.flatMap((topic) => candidatesIn(topic, asWritten, { swap, runs })));
    if (areEnough(candidates)) break;
  }
  return candidates;
}

function areEnough(candidates: readonly Candidate[]): boolean {
  const good = candidates.filter(({ isUsual }) => !isUsual);
  const changes = new Set(good.flatMap(({ swap }) => swap ?? []));
  const answers = new Set(good.map(({ answer }) => answer));
  return changes.size >= CHANGES_WANTED && answers.size >= ANSWERS_WANTED;
}

function callsOf(topics: readonly Topic[]): SmallCall[] {
  return topics.flatMap(({ calls }) => calls);
}

function holds(node: ts.Node, token: ts.Node): boolean {
  return overlap(spanOf(node), spanOf(token));
}

/** Empty if the code is not there, or rests on a field whose value the student could not know. */
function unitsFor({ name, uses = [], shown }: SmallCall, subject: QuizSubject): ts.Node[] {
  const all = unitsOf(subject.trees);
  const roots = all.filter((unit) => nameOf(unit) === name);
  if (roots.length === 0) return [];
  const more = all.filter((unit) => uses.includes(fullNameOf(unit)));
  const units = unitsFrom([...roots, ...more], all, subject.askedFor);
  const isField = (unit: ts.Node): unit is ts.PropertyDeclaration =>
    ts.isPropertyDeclaration(unit) &&
    !isStatic(unit) &&
    !(unit.initializer && ts.isFunctionLike(unit.initializer));
  const isTold = (unit: ts.Node): boolean => isField(unit) && shown.includes(nameOf(unit));
  if (units.some(ts.isConstructorDeclaration)) return units;
  return units.filter(isField).every(isTold) ? units.filter((unit) => !isTold(unit)) : [];
}

async function meetsNeeds({ needs }: SmallCall, { checks, judge }: QuizSubject): Promise<boolean> {
  for (const { id } of checks.filter((check) => needs.includes(check.id))) {
    const { status, backstop } = await judge(id);
    // A time limit may be the doing of a busy machine, and a sheet is kept for good.
    if (status !== "passed" && !backstop) return false;
  }
  return true;
}

function swapsToTry(topics: readonly Topic[], chance: Chance): Swap[] {
  const units = new Set(topics.flatMap((topic) => topic.units));
  return chance.shuffled([...units].flatMap(swapsIn)).slice(0, MOST_CHANGES_TRIED);
}

function candidatesIn(
  { calls, units, watches }: Topic,
  asWritten: Runs,
  change?: { swap: Swap; runs: Runs },
): Candidate[] {
  const { swap, runs = asWritten } = change ?? {};
  const changed = [swap?.token, swap?.neighbour].filter((node) => node !== undefined);
  const usable = watches.filter(
    ({ nodes }) => !nodes.some((node) => changed.some((token) => holds(node, token))),
  );
  return usable.flatMap((watch) => {
    const answered = calls.flatMap((call) => {
      const run = runs.get(call);
      const answer = run && answerTo(watch, run);
      return run && answer !== undefined ? { call, run, answer } : [];
    });
    const answers = answered.map(({ answer }) => answer);
    const variety = new Set(answers).size;
    if (variety < FEWEST_ANSWERS) return [];

    return answered.flatMap(({ call, run, answer }): Candidate[] => {
      const isCommon = answers.filter((other) => other === answer).length > answers.length / 2;
      if (isCommon || answer === swap?.text || isGuessable(answer, watch, call)) return [];
      const before = asWritten.get(call);
      const isWorthAsking = swap
        ? before && answer !== answerTo(watch, before) && run.isOdd === before.isOdd
        : watch !== RESULT || call.obvious !== undefined;
      const { isPrinted } = run;
      const isUsual = watch.asks !== "value" && call.usualCounts?.includes(Number(answer)) === true;
      return isWorthAsking
        ? [{ call, units, watch, swap, answer, isPrinted, variety, isUsual }]
        : [];
    });
  });
}

function isGuessable(answer: string, { asks }: Watch, { shown, obvious = [] }: SmallCall): boolean {
  const isCopied = asks === "value" && shown.split(/\W+/).includes(answer);
  return isCopied || [...PLAIN_ANSWERS, ...obvious.map(String)].includes(answer);
}

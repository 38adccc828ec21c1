// Times the kit beside a vitest baseline. Name parts to run only those: single, class, scale, page, similarity.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { Baseline } from "./baseline.ts";
import {
  grade,
  gradeClass,
  timeReport,
  watchInWorkspace,
  watchWithGrade,
  writeHandout,
} from "./kit.ts";
import { timePage } from "./page.ts";
import { measureSimilarity } from "./similarity.ts";
import { writeClass, writeReferenceZip } from "./submissions.ts";
import { medianSeconds, secondsFor } from "./timing.ts";

const ASSIGNMENTS = ["grid", "fields", "objects"];
const CLASS_SIZE = 400;
const LARGE_CLASS_SIZE = 4000;
const AT_ONCE = 2;
const BASELINE_SAMPLE = 80;

const scratch = mkdtempSync(join(tmpdir(), "bingo-kit-bench-"));
const baseline = new Baseline(join(scratch, "baseline"));

const inSeconds = (seconds: number): string => `${seconds.toFixed(2)} s`;
const times = (ratio: number): string => `${ratio.toFixed(2)}x`;

async function single(): Promise<void> {
  for (const id of ASSIGNMENTS) {
    const [reference] = await writeClass(id, 1, join(scratch, `single-${id}`));
    const watches = [await watchWithGrade(id, reference), await watchInWorkspace(id, reference)];
    const [vitest, cold, warm, inWorkspace] = await medianSeconds([
      () => baseline.run(reference),
      () => grade(id, reference),
      ...watches.map(({ save }) => save),
    ]).finally(() => watches.forEach(({ stop }) => stop()));
    console.log(
      `${id}, one submission: baseline ${inSeconds(vitest)}, grade ${inSeconds(cold)} (${times(cold / vitest)}), --watch ${inSeconds(warm)} (${times(warm / vitest)}), npm run watch ${inSeconds(inWorkspace)}`,
    );
  }
}

async function wholeClass(): Promise<void> {
  for (const id of ASSIGNMENTS) {
    const folder = join(scratch, `class-${id}`);
    const submissions = await writeClass(id, CLASS_SIZE, folder);
    // Every run of the baseline costs the same, so a sample will do. Half of it comes before and half
    // after, so that a busy minute slows both sides.
    const timeSample = (): Promise<number> =>
      secondsFor(() => baseline.runAll(submissions.slice(0, BASELINE_SAMPLE / 2), AT_ONCE));
    const before = await timeSample();
    const { seconds, rerunSeconds, similaritySeconds } = await gradeClass(id, folder, AT_ONCE);
    const vitest = ((before + (await timeSample())) * CLASS_SIZE) / BASELINE_SAMPLE;
    console.log(
      `${id}, ${CLASS_SIZE} submissions: baseline ${inSeconds(vitest)}, grade-class ${inSeconds(seconds)} (${times(vitest / seconds)} the throughput), a rerun ${inSeconds(rerunSeconds)} (${times(seconds / rerunSeconds)} as fast), similarity ${inSeconds(similaritySeconds)}`,
    );
  }
}

async function scale(): Promise<void> {
  const [id] = ASSIGNMENTS;
  const runs = [];
  for (const size of [CLASS_SIZE, LARGE_CLASS_SIZE]) {
    const folder = join(scratch, `scale-${size}`);
    await writeClass(id, size, folder);
    runs.push(await gradeClass(id, folder, AT_ONCE));
  }
  const [usual, large] = runs;
  const { open, search } = await timeReport(large.report);
  console.log(
    `${id}, ${LARGE_CLASS_SIZE} submissions: ${inSeconds(large.seconds)} (${times(large.seconds / usual.seconds)} as long as ${CLASS_SIZE}), ${large.megabytes.toFixed(0)} MB at most in all processes; the report opens in ${inSeconds(open)} and searches in ${inSeconds(search)}`,
  );
}

async function page(): Promise<void> {
  for (const id of ASSIGNMENTS) {
    const [path, zip] = ["html", "zip"].map((ending) => join(scratch, `${id}.${ending}`));
    await writeHandout(id, path);
    await writeReferenceZip(id, zip);
    const { open, edit } = await timePage(path, zip);
    console.log(
      `${id}, the page: ${(statSync(path).size / 1e6).toFixed(1)} MB, first report in ${inSeconds(open)}, from a key to the next report ${inSeconds(edit)}`,
    );
  }
}

async function similarity(): Promise<void> {
  for (const id of ASSIGNMENTS) console.log(await measureSimilarity(id));
}

const parts = new Map(Object.entries({ single, class: wholeClass, scale, page, similarity }));
const named = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
try {
  for (const name of named.length > 0 ? named : parts.keys()) {
    const part = parts.get(name);
    if (!part) throw new Error(`"${name}" is not one of ${[...parts.keys()].join(", ")}`);
    await part();
  }
} finally {
  rmSync(scratch, { recursive: true });
}

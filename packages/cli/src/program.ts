// The commands and their flags. Each command's code is imported only when it runs, so that
// `--help` and `play` never wait for the compiler or the sandbox.
import { readFileSync } from "node:fs";
import { availableParallelism, totalmem } from "node:os";
import { extname } from "node:path";
import { packageFile } from "@bingo-kit/basics/node";
import { DESIGNS } from "@bingo-kit/compare/designs";
import { RULES } from "@bingo-kit/core";
import { Command, InvalidArgumentError, Option } from "commander";
import { builtInAssignments } from "./assignments.ts";

const ASSIGNMENT = `${builtInAssignments().join(", ")}, or the path of an assignment folder`;
const MAX_SEED = 2 ** 32 - 1;
const MAX_JOBS = 64;
/** Each process holds a compiler and a sandbox of its own. This leaves half for everything else. */
const MEMORY_PER_JOB = 800e6;

export function createProgram(): Command {
  const { version } = JSON.parse(readFileSync(packageFile("cli/package.json"), "utf8")) as {
    version: string;
  };
  const program = new Command("bingo-kit")
    .description("One game in three designs, with assignments and an autograder.")
    .version(version)
    .showHelpAfterError()
    .exitOverride();
  addExample(program, "grade grid solutions/grid");
  addGameCommands(program);
  addStudentCommands(program);
  addCourseCommands(program);
  addInstructorCommands(program);
  return program;
}

function addGameCommands(program: Command): void {
  const designs = DESIGNS.map(({ id }) => id);
  const rules = (): Option =>
    new Option("--rules <name>", "the rules").choices(Object.keys(RULES)).default("75-ball");

  addCommand(
    program,
    "play",
    "Play one game.",
    "play --design fields --card Ada=bingo.in --calls 3,45,53,75,26",
  )
    .addOption(
      new Option("--design <id>", "the design that plays").choices(designs).default(designs[0]),
    )
    .addOption(rules())
    .option("--card <[name=]file>", "a card; repeat it for more (default: a random card)", collect)
    .option("--calls <balls...>", "the balls, with commas or spaces (default: drawn from the seed)")
    .option("--seed <n>", "repeats a game (default: a new one)", wholeNumber(0, MAX_SEED))
    .option("--json", "print JSON")
    .action(lazily(() => import("./commands/play.ts")));

  addCommand(
    program,
    "odds",
    "Show one card's exact chance of a win within n calls.",
    "odds --rules 75-ball-free",
  )
    .addOption(rules())
    .option("--json", "print JSON")
    .action(lazily(() => import("./commands/odds.ts")));

  addCommand(program, "compare", "Measure the designs side by side.", "compare --html designs.html")
    .option("--games <n>", "games for each design", wholeNumber(1, 1_000_000), 10_000)
    .option("--seed <n>", "the seed for the games", wholeNumber(0, MAX_SEED), 1)
    .option("--html <file>", "also write a page that works offline")
    .option("--lab <file>", "write the students' page for comparing their own three programs")
    .option("--source", "put the listings and the diffs in the page; they come close to answers")
    .option("--no-source", "leave them out (the default)")
    .option("--json", "print JSON")
    .action(lazily(() => import("./commands/compare.ts")));
}

function addStudentCommands(program: Command): void {
  addCommand(program, "start", "Make a student's workspace.", "start grid my-bingo")
    .argument("<assignment>", ASSIGNMENT)
    .argument("<folder>", "a new or empty folder")
    .option("--github", "make it a template repository, which runs the public checks on each push")
    .action(lazily(() => import("./commands/start.ts")));

  addCommand(
    program,
    "handout",
    "Write a student's workspace, as a zip or as one web page.",
    "handout grid --out grid.zip",
  )
    .argument("<assignment>", ASSIGNMENT)
    .requiredOption(
      "--out <file>",
      "the file to write: a .zip, or an .html page",
      fileOfKind(".zip", ".html", ".htm"),
    )
    .option(
      "--update",
      "leave out the files that students edit, so that it can be unzipped over their work",
    )
    .action(lazily(() => import("./commands/handout.ts")));

  addCommand(program, "grade", "Grade one submission.", "grade grid solutions/grid")
    .argument("<assignment>", ASSIGNMENT)
    .argument("<path>", "a folder, a zip or a file")
    .option("--public", "run only the public checks")
    .option("--watch", "grade again after every change")
    .option("--json", "print JSON")
    .action(lazily(() => import("./commands/grade.ts")));
}

function addCourseCommands(program: Command): void {
  const course = addCommand(
    program,
    "course",
    "Run the whole unit from one file.",
    "course new my-course",
  );

  addCommand(
    course,
    "new",
    "Write course.yaml for the four assignments.",
    "course new demo --sample",
  )
    .argument("<dir>", "a new or empty folder")
    .option("--sample", "add a generated class's downloads and gradebook, and run it")
    .addOption(jobs())
    .action(lazily(() => import("./commands/course-new.ts")));

  addCommand(
    course,
    "run",
    "Write the handouts, and grade the downloads that are there.",
    "course run my-course",
  )
    .argument("<dir>", "the folder that holds course.yaml")
    .option(
      "--overwrite",
      "replace grades and comments in the gradebook that the kit did not write",
    )
    .option("--replace-class", "go on although a download lacks work that was graded before")
    .addOption(jobs())
    .action(lazily(() => import("./commands/course-run.ts")));
}

function addInstructorCommands(program: Command): void {
  addCommand(
    program,
    "grade-class",
    "Grade a whole class.",
    "grade-class grid submissions.zip --out graded --gradebook canvas.csv",
  )
    .argument("<assignment>", ASSIGNMENT)
    .argument("<download>", "the LMS's zip, or a folder with a folder or zip for each student")
    .requiredOption("--out <dir>", "the folder for the results")
    .option("--gradebook <csv>", "the platform's export of its grades, to make upload.csv from")
    .option("--column <title>", "the gradebook's column to fill")
    .option("--maximum <points>", "what that column is out of, if the export does not say")
    .option("--overwrite", "replace grades and comments there that the kit did not write")
    .option("--roster <csv>", "for a folder of git clones: which student each username is")
    .option(
      "--known <path>",
      "an earlier class's folder, or a folder of answers, to compare work with (can be repeated)",
      (path: string, earlier?: string[]) => [...(earlier ?? []), path],
    )
    .option("--show-hidden", "put hidden checks' messages in the students' feedback")
    .option("--replace-class", "go on although the download lacks work that the folder has")
    .addOption(jobs())
    .action(lazily(() => import("./commands/grade-class.ts")));

  addCommand(
    program,
    "sample-class",
    "Generate a class and grade it, to see what grade-class does.",
    "sample-class grid --out sample-class",
  )
    .argument("<assignment>", ASSIGNMENT)
    .requiredOption("--out <dir>", "the folder for the class and its results")
    .option("--students <n>", "the size of the class", wholeNumber(1, 10_000), 40)
    .addOption(jobs())
    .action(lazily(() => import("./commands/sample-class.ts")));

  addCommand(
    program,
    "mark",
    "Open the marking desk for a graded class.",
    "mark graded --as Ada --share 2/8",
  )
    .argument("<dir>", "the --out folder of grade-class")
    .requiredOption("--as <name>", "your name, which your marks are kept under")
    .option("--share <k/n>", "show only the kth of n shares of the class", share)
    .option("--section <name>", "show only one section's students")
    .option("--port <n>", "the port on this machine (default: a free one)", wholeNumber(1, 65_535))
    .action(lazily(() => import("./commands/mark.ts")));

  addCommand(program, "quiz", "Write a quiz on each student's own code.", "quiz graded --seed 2")
    .argument("<dir>", "the --out folder of grade-class")
    .option("--seed <n>", "another number gives another sitting", wholeNumber(0, 2 ** 32 - 1), 1)
    .option("--student <id>", "write this student's sheet again, and nothing else")
    .addOption(jobs())
    .action(lazily(() => import("./commands/quiz.ts")));

  const exportExample = "export gradescope grid --out autograder.zip";
  addCommand(
    addCommand(program, "export", "Write an autograder for another service.", exportExample),
    "gradescope",
    "Write the autograder zip for Gradescope.",
    exportExample,
  )
    .argument("<assignment>", ASSIGNMENT)
    .requiredOption("--out <file>", "the zip to write", fileOfKind(".zip"))
    .action(lazily(() => import("./commands/export-gradescope.ts")));

  addCommand(program, "new", "Begin an assignment of your own.", "new strict-grid --from grid")
    .argument("<folder>", "a new or empty folder, whose name becomes the id")
    .option("--from <assignment>", "the assignment to copy (default: a small example)")
    .action(lazily(() => import("./commands/new.ts")));

  addCommand(
    program,
    "verify",
    "Prove that an assignment's checks are fair and strict.",
    "verify grid",
  )
    .argument("[assignment]", `${ASSIGNMENT} (default: all that are built in)`)
    .option("--seeds <n>", "seeds for each right answer", wholeNumber(1, 10_000), 3)
    .option("--pairs <n>", "pairs of seeded mistakes to grade", wholeNumber(0, 100_000), 30)
    .option("--costs", "list what each seeded mistake costs")
    .option(
      "--mutants",
      "also grade small changes to the reference, and show those that lose nothing",
    )
    .addOption(jobs())
    .action(lazily(() => import("./commands/verify.ts")));
}

function jobs(): Option {
  return new Option("--jobs <n>", "processes that grade")
    .argParser(wholeNumber(1, MAX_JOBS))
    .default(defaultJobs());
}

function defaultJobs(): number {
  // A container may have less than the machine. Where there is no such limit, this is 0.
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.max(
    Math.min(availableParallelism(), Math.floor(memory / MEMORY_PER_JOB), MAX_JOBS),
    1,
  );
}

function addCommand(parent: Command, name: string, description: string, example: string): Command {
  return addExample(parent.command(name).description(description), example);
}

function addExample(command: Command, example: string): Command {
  return command.addHelpText("after", `\nExample:\n  bingo-kit ${example}`);
}

function lazily<Values extends unknown[]>(
  load: () => Promise<{ run(...values: Values): Promise<void> | void }>,
): (...values: Values) => Promise<void> {
  return async (...values) => (await load()).run(...values);
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** A file with another ending would be opened by the wrong program. */
function fileOfKind(...endings: string[]): (path: string) => string {
  return (path) => {
    if (endings.includes(extname(path).toLowerCase())) return path;
    throw new InvalidArgumentError(`Give a name that ends in ${endings.join(" or ")}.`);
  };
}

function share(text: string): { part: number; parts: number } {
  const [part, parts] = text.split("/").map(Number);
  if (/^\d+\/\d+$/.test(text) && part >= 1 && part <= parts) return { part, parts };
  throw new InvalidArgumentError("Give your number and the number of markers, such as 2/8.");
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

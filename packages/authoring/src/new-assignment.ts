// A copy of an assignment, with its answers, for an author to make their own.
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join, relative, resolve } from "node:path";
import { under } from "@bingo-kit/assignment";
import { loadAssignment, readContent, readFolder } from "@bingo-kit/assignment/node";
import { packageFile } from "@bingo-kit/basics/node";
import { rightAnswersIn, solutionFolderOf } from "./answers.ts";
import { borrowedPrograms, PROGRAMS_FILE } from "./borrowed-programs.ts";
import { filesOfPictures, picturesIn } from "./pictures.ts";

/** These run only in the kit's own repository, or are written anew. */
const LEFT_OUT = /\.test\.ts$|^(solution\/)?(package|tsconfig)\.json$/;

/** `folder` must exist, as its real path decides how its tsconfig.json finds the kit. */
export async function copyOfAssignment(
  source: string,
  folder: string,
  { isCopy }: { isCopy: boolean },
): Promise<Record<string, string | Uint8Array>> {
  const { pictures } = await picturesIn(source, readContent(join(source, "README.md")));
  const answers = await standaloneAnswers(source);
  const files = Object.fromEntries(
    [
      ...Object.entries(
        await readFolder(
          source,
          pictures.map(({ path }) => path),
        ),
      ),
      ...answers.map(([path, text]) => [`solution/${path}`, text] as const),
    ].filter(([path]) => !LEFT_OUT.test(path)),
  );
  const manifest = JSON.parse(files["assignment.json"]) as { id: string };
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join("-");
  // Browsers keep a student's work by the id, so two assignments must not share one.
  const id = words && words !== manifest.id ? words : `my-${manifest.id}`;
  const copiedFrom = isCopy ? manifest.id : undefined;
  return {
    ...files,
    ...filesOfPictures(pictures),
    "assignment.json": asJson({ ...manifest, id, copiedFrom }),
    "tsconfig.json": asJson(tsconfigFor(folder)),
  };
}

/** A copy may be moved anywhere, so it gets the programs that its answers borrow. */
async function standaloneAnswers(source: string): Promise<[string, string][]> {
  const solution = solutionFolderOf(source);
  const own = await readFolder(solution, [PROGRAMS_FILE]);
  const borrowed = await borrowedPrograms(solution, await loadAssignment(source));
  const copies = rightAnswersIn(solution).flatMap(({ place }) =>
    Object.entries(under(place, borrowed)),
  );
  return [...copies, ...Object.entries(own)];
}

function tsconfigFor(folder: string): object {
  const pathTo = (path: string): string[] => [
    relative(realpathSync(folder), path).replaceAll("\\", "/"),
  ];
  const nodeTypes = createRequire(import.meta.url).resolve("@types/node/package.json");
  return {
    compilerOptions: {
      strict: true,
      target: "es2023",
      module: "preserve",
      moduleDetection: "force",
      allowImportingTsExtensions: true,
      noEmit: true,
      skipLibCheck: true,
      types: ["node"],
      typeRoots: pathTo(dirname(dirname(nodeTypes))),
      rootDirs: ["starter", "solution"],
      paths: {
        "@bingo-kit/grader/checks": pathTo(packageFile("cli/dist/types/grader/src/checks.d.ts")),
        "@bingo-kit/*": pathTo(packageFile("cli/dist/types/*/src/index.d.ts")),
      },
    },
    exclude: ["solution/others", "solution/original"],
  };
}

function asJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

import { createHash } from "node:crypto";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import type { Files, Manifest } from "../assignment.ts";

/** Change the length with the method below, as only versions of one length are compared. */
const VERSION_LENGTH = 10;

/** The kit's own code is left out, so that an upgrade of the kit makes no new version. */
const withoutKit: Plugin = {
  name: "without-kit",
  setup(bundler) {
    bundler.onResolve({ filter: /^@bingo-kit\// }, () => ({ external: true, sideEffects: false }));
  },
};

/** A hash of what students are given to do: the tasks, the handout, the starter and the public checks. */
export async function handoutVersion(
  folder: string,
  manifest: Manifest,
  handout: string,
  starter: Files,
): Promise<string> {
  // The mistakes' wording serves hidden checks too, and only instructors read about leads.
  const forStudents = { ...manifest, mistakes: undefined, leads: undefined };
  return createHash("sha256")
    .update(JSON.stringify([forStudents, handout, starter, await publicChecksIn(folder)]))
    .digest("hex")
    .slice(0, VERSION_LENGTH);
}

/** Hidden and public checks share files. A bundle holds only the code that the public ones reach. */
async function publicChecksIn(folder: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(folder, "tests/public.ts")],
    bundle: true,
    format: "esm",
    platform: "node",
    minifyWhitespace: true,
    minifySyntax: true,
    write: false,
    logLevel: "silent",
    tsconfigRaw: {},
    plugins: [withoutKit],
  });
  return outputFiles[0].text;
}

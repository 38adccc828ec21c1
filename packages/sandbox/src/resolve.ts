import { dirname, join } from "pathe";

/** The file that a relative import means: with `.ts`, `.js` or no ending, in any letter case. */
export function resolveImport(
  from: string,
  specifier: string,
  paths: readonly string[],
): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const stem = join(dirname(from), specifier).replace(/\.[jt]s$/i, "");
  for (const wanted of [`${stem}.ts`, join(stem, "index.ts")]) {
    const found = paths.includes(wanted)
      ? wanted
      : paths.find((path) => path.toLowerCase() === wanted.toLowerCase());
    if (found) return found;
  }
  return undefined;
}

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { packageFile } from "@bingo-kit/files";
import type { Library } from "../code/library.ts";
import type { Host } from "./host.ts";

export const host: Host = {
  readLibrary: (name) =>
    JSON.parse(readFileSync(packageFile(`judge/dist/${name}.json`), "utf8")) as Library,
  nodeModule: createRequire(import.meta.url),
};

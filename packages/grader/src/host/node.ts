import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { packageFile } from "@bingo-kit/basics/node";
import type { Library } from "../code/library.ts";
import type { Host } from "./host.ts";

export const host: Host = {
  readLibrary: () =>
    JSON.parse(readFileSync(packageFile("grader/dist/library.json"), "utf8")) as Library,
  nodeModule: createRequire(import.meta.url),
};

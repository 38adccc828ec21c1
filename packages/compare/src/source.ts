import { readdirSync, readFileSync } from "node:fs";
import { packageFile } from "@bingo-kit/basics/node";
import type ts from "typescript";
import { parse } from "./syntax.ts";

/** The syntax trees of a design's package, without its tests. */
export function sourceOf(designId: string): ts.SourceFile[] {
  const folder = packageFile(`design-${designId}/src`);
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => parse(name, readFileSync(`${folder}/${name}`, "utf8")));
}

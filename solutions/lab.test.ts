import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";

const read = (path) => readFileSync(join(import.meta.dirname, path), "utf8");

it.each(["Random.ts", "keyboard.ts"])("the lab gives the same %s as fields does", (name) => {
  for (const copy of ["fields", "original/fields"])
    expect(read(`../assignments/lab/starter/${copy}/src/${name}`)).toBe(
      read(`../assignments/fields/starter/src/${name}`),
    );
});

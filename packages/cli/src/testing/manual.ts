import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@bingo-kit/testing/repository";

interface ManualPage {
  page: string;
  /** The lines of its `sh` blocks, in order. */
  commands: string[];
}

/** The README and each page of the docs, if it has any commands. */
export function pagesWithCommands(): ManualPage[] {
  const docs = readdirSync(join(REPOSITORY, "docs")).filter((name) => name.endsWith(".md"));
  return ["README.md", ...docs.map((name) => `docs/${name}`)]
    .map((page) => ({ page, commands: commandsIn(readFileSync(join(REPOSITORY, page), "utf8")) }))
    .filter(({ commands }) => commands.length > 0);
}

function commandsIn(markdown: string): string[] {
  return [...markdown.matchAll(/```sh\n([^]*?)```/g)]
    .flatMap(([, block]) => block.split("\n"))
    .map((line) => line.trim())
    .filter((line) => line !== "");
}

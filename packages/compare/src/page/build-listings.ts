// Runs at build time: cuts the listings out of the designs' source, and highlights them.
import { writeFileSync } from "node:fs";
import { packageFile } from "@bingo-kit/basics/node";
import { codeToHtml } from "shiki";
import { sourceOf } from "../source.ts";
import { excerptOf, nameOf, nodesIn } from "../syntax.ts";

/** For each job and design: a file, and the declarations in it that do the job. */
const EXCERPTS: Record<string, Record<string, [file: string, names: RegExp]>> = {
  "Store a card": {
    grid: ["grid.ts", /^(Grid|createGrid)$/],
    fields: ["bingo-card.ts", /^(.Num\d|constructor)$/],
    objects: ["card.ts", /^(numbers|marked|constructor)$/],
  },
  "Mark a number": {
    grid: ["grid.ts", /^mark$/],
    fields: ["bingo-card.ts", /^mark$/],
    objects: ["card.ts", /^markNumber$/],
  },
  "Find a win": {
    grid: ["grid.ts", /^(winningLines|lineSums)$/],
    fields: ["bingo-card.ts", /^completeLines$/],
    objects: ["card.ts", /^completeLines$/],
  },
};

export interface Listing {
  job: string;
  columns: { design: string; file: string; html: string }[];
}

function excerpt(design: string, file: string, names: RegExp): string {
  const parts = sourceOf(design)
    .filter(({ fileName }) => fileName === file)
    .flatMap(nodesIn)
    .filter((node) => names.test(nameOf(node)));
  if (parts.length === 0)
    throw new Error(`design-${design}/src/${file} declares nothing like ${names.source}`);
  return excerptOf(parts);
}

const listings: Listing[] = [];
for (const [job, designs] of Object.entries(EXCERPTS)) {
  const columns = Object.entries(designs).map(async ([design, [file, names]]) => ({
    design,
    file,
    html: await codeToHtml(excerpt(design, file, names), {
      lang: "typescript",
      themes: { light: "github-light-default", dark: "github-dark-default" },
    }),
  }));
  listings.push({ job, columns: await Promise.all(columns) });
}
writeFileSync(packageFile("compare/dist/listings.json"), JSON.stringify(listings));

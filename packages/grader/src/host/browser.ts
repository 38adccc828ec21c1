import library from "#library" with { type: "text" };
import type { Library } from "../code/library.ts";
import type { Host } from "./host.ts";

export const host: Host = {
  readLibrary: () => JSON.parse(library) as Library,
  nodeModule(name) {
    throw new Error(`they import ${name}, which a browser does not have`);
  },
};

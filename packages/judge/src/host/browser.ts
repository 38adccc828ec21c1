import full from "#libraries/full" with { type: "text" };
import quick from "#libraries/quick" with { type: "text" };
import type { Library } from "../code/library.ts";
import type { Host } from "./host.ts";

export const host: Host = {
  readLibrary: (name) => JSON.parse({ quick, full }[name]) as Library,
  nodeModule(name) {
    throw new Error(`they import ${name}, which a browser does not have`);
  },
};

import type { Library } from "../code/library.ts";

/** All that differs between Node and a browser. The `imports` of package.json choose one. */
export interface Host {
  readLibrary(): Library;
  /** One of Node's own modules, for a check that imports it. */
  nodeModule(name: string): unknown;
}

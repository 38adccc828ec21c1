import type { Design } from "@bingo-kit/core";
import { fieldsDesign } from "@bingo-kit/design-fields";
import { gridDesign } from "@bingo-kit/design-grid";
import { objectsDesign } from "@bingo-kit/design-objects";

/** A design listed here is covered by `play`, `compare` and the conformance suite. */
export const DESIGNS: readonly Design[] = [gridDesign, fieldsDesign, objectsDesign];

import type { Design } from "@bingo-kit/core";
import { fieldsDesign } from "@bingo-kit/design-fields";
import { gridDesign } from "@bingo-kit/design-grid";
import { objectsDesign } from "@bingo-kit/design-objects";

/** A design listed here is covered by `play` and `compare`, and must agree with the others. */
export const DESIGNS: readonly Design[] = [gridDesign, fieldsDesign, objectsDesign];

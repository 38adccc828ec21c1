import { describeConformance } from "@bingo-kit/core/conformance";
import { objectsDesign } from "./index.ts";

describeConformance(objectsDesign);

import { describeConformance } from "@bingo-kit/core/conformance";
import { gridDesign } from "./index.ts";

describeConformance(gridDesign);

import { describeConformance } from "@bingo-kit/core/conformance";
import { DESIGNS } from "./designs.ts";

describeConformance(DESIGNS);

import { describeConformance } from "@bingo-kit/core/conformance";
import { fieldsDesign } from "./index.ts";

describeConformance(fieldsDesign);

import { describeAgreement } from "@bingo-kit/core/conformance";
import { DESIGNS } from "./designs.ts";

describeAgreement(DESIGNS);

import { host } from "#host";

export { compile } from "./compile.ts";
export type { LeaveOut, SourceFile } from "./compile.ts";
export { demand } from "./demand.ts";
export { Fault } from "./fault.ts";
export type { FaultKind, Place } from "./fault.ts";
export { Handle } from "./handle.ts";
export type { Call } from "./handle.ts";
export { TimeIsUp } from "./host/host.ts";
export type { Limits } from "./limits.ts";
export { Program } from "./program.ts";
export type { RunOptions } from "./program.ts";
export { ROOT } from "./protocol.ts";
export type { NearName, Remark } from "./protocol.ts";
export type { Step } from "./step.ts";
export type { Session } from "./session.ts";
export type { Observer } from "./supervisor.ts";

export const { withinTime } = host;

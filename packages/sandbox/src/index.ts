export { Fault } from "./fault.ts";
export type { Place } from "./fault.ts";
export { Handle } from "./handle.ts";
export type { Call } from "./plans.ts";
export { Program } from "./program.ts";
export type { RunOptions, SourceFile } from "./program.ts";
export type { Session } from "./session.ts";
export { TimeIsUp, withinTime } from "./watchdog.ts";

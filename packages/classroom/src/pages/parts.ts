// What the feedback page, the class report and the desk all show. These run in a browser too.
export { labelOf } from "../results.ts";
export { Checks } from "./checks.tsx";
export { Code } from "./code.tsx";
export { Moves } from "./moves.tsx";
export { Total } from "./total.tsx";
export { Concerns } from "./concerns.tsx";

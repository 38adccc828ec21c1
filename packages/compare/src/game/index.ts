// The parts of a game on three programs that hold no design's code. The lab uses them too.
export { Board } from "./board.tsx";
export { Controls } from "./controls.tsx";
export { gameOf, useSetup } from "./setup.ts";

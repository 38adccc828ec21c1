import { task } from "@bingo-kit/grader/checks";
import { expectCornersWin, expectNoOtherChange, expectNothingBroken } from "./change.ts";
import { PROGRAMS } from "./programs.ts";

const CORNER_POINTS = [15, 15, 16];

// prettier-ignore
export default PROGRAMS.flatMap((program, at) =>
  task(at + 1, [
    [`${program.id}-corners-win`, CORNER_POINTS[at], "the four corners win", (context) => expectCornersWin(context, program)],
    [`${program.id}-nothing-else`, 10, "nothing else changes whether a card wins", (context) => expectNoOtherChange(context, program)],
    [`${program.id}-still-passes`, 8, "what passed before still passes", (context) => expectNothingBroken(context, program)],
  ]),
);

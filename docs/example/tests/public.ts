import { typeCheck, type Check } from "@bingo-kit/grader/checks";
import { expectCount } from "./words.ts";

export default [
  {
    id: "counts-words",
    task: 1,
    title: "countWords counts the words of a sentence",
    points: 65,
    run: (context) => expectCount(context, "to be or not to be", 6),
  },
  {
    id: "skips-extra-spaces",
    task: 1,
    title: "countWords takes several spaces as one",
    points: 20,
    needs: ["counts-words"],
    run: (context) => expectCount(context, " to  be ", 2),
  },
  typeCheck({ task: 2, points: 5 }),
] satisfies Check[];

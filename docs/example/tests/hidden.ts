import type { Check } from "@bingo-kit/grader/checks";
import { expectCount } from "./words.ts";

export default [
  {
    id: "counts-nothing",
    task: 1,
    title: "countWords gives 0 for an empty text",
    points: 10,
    needs: ["counts-words"],
    run: (context) => expectCount(context, "", 0),
  },
] satisfies Check[];

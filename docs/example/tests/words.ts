import { expectEqual, show, type Context } from "@bingo-kit/grader/checks";

export function expectCount({ program }: Context, text: string, expected: number): void {
  const count = program.load("src/words.ts").call("countWords", text);
  expectEqual(`countWords(${show(text)})`, count, expected, {
    mistake: count === text.split(" ").length ? "empty-words" : undefined,
  });
}

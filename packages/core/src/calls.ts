import { BingoError, type Rules } from "./rules.ts";

/** Reads balls that are separated by commas, semicolons or spaces. */
export function parseCalls(text: string, rules: Rules): number[] {
  const words = text.split(/[\s,;]+/).filter((word) => word !== "");
  if (words.length === 0) throw new BingoError("--calls: no ball was given");
  return words.map((word, index) => {
    const ball = Number(word);
    if (/^\d+$/.test(word) && ball >= 1 && ball <= rules.balls) return ball;
    throw new BingoError(
      `--calls: call ${index + 1} is "${word}", but a ball is a whole number from 1 to ${rules.balls}`,
    );
  });
}

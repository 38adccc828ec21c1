// Which game a page shows, and how far it has gone. The address holds it, so Back and a link both work.
import {
  BingoError,
  parseCalls,
  parseCard,
  RULES,
  seededRandom,
  type Card,
  type RulesName,
} from "@bingo-kit/core";
import { useEffect, useState } from "preact/hooks";
import { deal } from "../deal.ts";

export const MAX_SEED = 2 ** 32 - 1;

/** A `card` or `calls` that is empty comes from the seed. */
export interface Setup {
  rules: RulesName;
  seed: number;
  card: string;
  calls: string;
  step: number;
  /** What a lecturer has hidden, with commas between. */
  hide: string;
}

export type ChangeSetup = (change: Partial<Setup>) => void;

export function useSetup(firstSeed: number): [Setup, ChangeSetup] {
  const read = (): Setup => {
    const address = new URLSearchParams(location.hash.slice(1));
    const text = (name: keyof Setup): string => address.get(name) ?? "";
    const number = (name: keyof Setup): number | undefined =>
      /^\d+$/.test(text(name)) ? Math.min(Number(text(name)), MAX_SEED) : undefined;
    return {
      rules: Object.hasOwn(RULES, text("rules")) ? (text("rules") as RulesName) : "75-ball",
      seed: number("seed") ?? firstSeed,
      card: text("card"),
      calls: text("calls"),
      step: number("step") ?? 0,
      hide: text("hide"),
    };
  };
  const [setup, show] = useState(read);
  useEffect(() => addEventListener("hashchange", () => show(read())), []);

  const change: ChangeSetup = (changed) => {
    const next = { ...setup, step: 0, ...changed };
    const fields = Object.entries(next).map(([name, value]) => [name, String(value)]);
    const address = `#${new URLSearchParams(fields.filter(([, value]) => value)).toString()}`;
    // Back goes to the game before, and not through each of its calls.
    history["step" in changed ? "replaceState" : "pushState"](null, "", address);
    show(next);
  };
  return [setup, change];
}

/** What cannot be read is told as the `problem`, and the seed's game is played instead. */
export function gameOf(setup: Setup): { card: Card; balls: number[]; problem?: string } {
  const rules = RULES[setup.rules];
  const dealt = deal(rules, seededRandom(setup.seed));
  try {
    return {
      card: setup.card.trim() ? parseCard(setup.card, "The card", rules) : dealt.card,
      balls: setup.calls.trim() ? parseCalls(setup.calls, rules) : dealt.balls,
    };
  } catch (error) {
    if (!(error instanceof BingoError)) throw error;
    return { ...dealt, problem: error.message.replace("--calls", "The calls") };
  }
}

import { exactOdds, RULES } from "@bingo-kit/core";
import { playOnAll } from "./agreement.ts";
import { measureChanges } from "./changes.ts";
import { measureCode, type CodeSize } from "./code-size.ts";
import { DESIGNS } from "./designs.ts";
import { measureBytesPerCard, measureSpeeds, type Speed } from "./running-costs.ts";
import { sourceOf } from "./source.ts";

const RULES_NAME = "75-ball";

export interface Figures extends CodeSize, Speed {
  id: string;
  meanCalls: number;
  bytesPerCard: number;
  changes: ReturnType<typeof measureChanges>;
}

export interface Comparison {
  rules: typeof RULES_NAME;
  games: number;
  seed: number;
  disagreements: number;
  exactMeanCalls: number;
  designs: Figures[];
  /** `wonAt[n]` counts the games that took n calls. */
  wonAt: number[];
}

export function compareDesigns(games: number, seed: number): Comparison {
  const rules = RULES[RULES_NAME];
  const speeds = measureSpeeds(DESIGNS, rules, seed);
  const { disagreements, meanCalls, wonAt } = playOnAll(DESIGNS, rules, games, seed);
  const designs = DESIGNS.map((design, index) => ({
    id: design.id,
    meanCalls: meanCalls[index],
    ...speeds[index],
    bytesPerCard: measureBytesPerCard(design, rules),
    ...measureCode(sourceOf(design.id)),
    changes: measureChanges(design.id),
  }));
  const exactMeanCalls = exactOdds(rules).mean;
  return { rules: RULES_NAME, games, seed, disagreements, exactMeanCalls, designs, wonAt };
}

// Names the mistake behind a failed check of task 1, where it is sure.
import type { Context } from "@bingo-kit/grader/checks";
import {
  brokenAccessors,
  FEW_FIELDS,
  findGap,
  firstCards,
  rangeOf,
  readableFields,
  tiedFields,
} from "../constructor.ts";

export function diagnoseRange(context: Context): string | undefined {
  const cards = context.once(firstCards);
  const fields = readableFields(context);
  const field = fields.find((one) => cards.some((card) => !rangeOf(one).includes(card[one])));
  if (!field) return undefined;

  const held = cards.map((card) => card[field]);
  if (new Set(held).size > 1) return held.every(Number.isInteger) ? "column-range" : undefined;
  // One field that is never filled, among many that are, was left out of the pasted lines.
  return held[0] === 0 && tiedFields(context, fields).length <= 2 ? "wrong-field" : undefined;
}

export function diagnoseGap(context: Context): string | undefined {
  const areRandom = tiedFields(context, readableFields(context)).length === 0;
  return areRandom && context.once(findGap) ? "column-range" : undefined;
}

export function diagnoseAccessors(context: Context): string | undefined {
  const { length } = context.once(brokenAccessors);
  return length > 0 && length <= FEW_FIELDS ? "wrong-field" : undefined;
}

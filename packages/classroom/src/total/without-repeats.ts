import { dequal } from "dequal";

export function withoutRepeats<Item>(items: readonly Item[]): Item[] {
  return items.filter((item, at) => items.findIndex((other) => dequal(other, item)) === at);
}

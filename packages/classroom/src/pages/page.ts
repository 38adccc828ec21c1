import { readBuilt } from "@bingo-kit/basics/node";

let style: string | undefined;

/** Read once, as every student's page holds it. */
export function pageStyle(): string {
  return (style ??= readBuilt("classroom", "style.css"));
}

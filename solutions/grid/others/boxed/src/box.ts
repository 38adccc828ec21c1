export function drawBox(rows: string[][]): string {
  const rule = (left: string, middle: string, right: string): string =>
    left + new Array<string>(5).fill("────").join(middle) + right;
  const body = rows.map((cells) => `│ ${cells.join(" │ ")} │`).join(`\n${rule("├", "┼", "┤")}\n`);
  return [rule("┌", "┬", "┐"), body, rule("└", "┴", "┘")].join("\n");
}

// Each view reads the data that the design itself holds, private fields included.
import {
  ALL_CELLS,
  cellsOf,
  describeLine,
  LINES,
  type Cell,
  type Game,
  type LineKind,
  type Rules,
} from "@bingo-kit/core";
import type { fieldsDesign } from "@bingo-kit/design-fields";
import { lineSums, type gridDesign } from "@bingo-kit/design-grid";
import type { VNode } from "preact";
import { classOf, type Spotlight } from "../game/board.tsx";

type StateOf<Design extends { createGame: (...values: never[]) => Game }> = ReturnType<
  Design["createGame"]
>["state"];

interface Scene {
  rules: Rules;
  spotlight: Spotlight;
}

/** A design with no view of its own is shown as a tree, as the objects are. */
export function StateView({
  design,
  state,
  ...scene
}: Scene & { design: string; state: unknown }): VNode {
  if (design === "grid")
    return <GridView grid={(state as StateOf<typeof gridDesign>)[0][0]} {...scene} />;
  if (design === "fields")
    return <FieldsView card={(state as StateOf<typeof fieldsDesign>)[0][0]} {...scene} />;
  return (
    <div class="state">
      <h3>The objects, and what each holds</h3>
      <Tree value={state} spotlight={scene.spotlight} />
    </div>
  );
}

/** Zero and true are what a mark is, so they stand out. */
function Value({ value }: { value: unknown }): VNode {
  return value === 0 || value === true ? (
    <mark>{String(value)}</mark>
  ) : (
    <>{JSON.stringify(value)}</>
  );
}

function GridView({ grid, rules, spotlight }: Scene & { grid: number[][] }): VNode {
  const sums = lineSums(grid);
  const sumsOf = (wanted: LineKind): VNode[] =>
    sums
      .filter(({ kind }) => kind === wanted)
      .map(({ sum }) =>
        rules.lines.includes(wanted) ? (
          <span class={sum === 0 ? "winning" : undefined}>
            <Value value={sum} />
          </span>
        ) : (
          <s>{sum}</s>
        ),
      );
  const [rows, columns, diagonals] = [sumsOf("row"), sumsOf("column"), sumsOf("diagonal")];
  return (
    <div class="state">
      <h3>The array, and its 12 sums</h3>
      <table class="array">
        {grid.map((cells, row) => (
          <tr>
            <th>[{row}]</th>
            {cells.map((cell, column) => (
              <td class={classOf(spotlight, [row, column])}>
                <Value value={cell} />
              </td>
            ))}
            <td class="sum">→ {rows[row]}</td>
          </tr>
        ))}
        <tr>
          <td class="sum">{diagonals[1]} ↙</td>
          {columns.map((sum) => (
            <td class="sum">{sum}</td>
          ))}
          <td class="sum">↘ {diagonals[0]}</td>
        </tr>
      </table>
    </div>
  );
}

function FieldsView({
  card,
  rules,
  spotlight,
}: Scene & { card: StateOf<typeof fieldsDesign>[0][0] }): VNode {
  const fields = new Map<string, unknown>(Object.entries(card));
  const complete = card.completeLines().map(describeLine);
  const nameOf = ([row, column]: Cell): string => `${"bingo"[column]}Num${row + 1}`;
  return (
    <div class="state">
      <h3>The 25 fields</h3>
      <div class="fields">
        {ALL_CELLS.map((cell) => (
          <span class={classOf(spotlight, cell)}>
            {nameOf(cell)}=<Value value={fields.get(nameOf(cell))} />
          </span>
        ))}
      </div>
      <h3>The 12 conditions: are all five 0?</h3>
      {LINES.map((line) => {
        const [names, isComplete] = [
          cellsOf(line).map(nameOf),
          complete.includes(describeLine(line)),
        ];
        if (!rules.lines.includes(line.kind))
          return (
            <div class="condition">
              {[...names, String(isComplete)].map((text) => (
                <s>{text}</s>
              ))}
            </div>
          );
        return (
          <div class={isComplete ? "condition winning" : "condition"}>
            {names.map((name) =>
              fields.get(name) === 0 ? <mark>{name}</mark> : <span>{name}</span>,
            )}
            <strong>
              <Value value={isComplete} />
            </strong>
          </div>
        );
      })}
    </div>
  );
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function isRow(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length === 5 && !value.some(isObject);
}

function Tree({ value, spotlight }: { value: unknown; spotlight: Spotlight }): VNode {
  // Plain data, such as the rules, holds no mark.
  if (!isObject(value) || value.constructor === Object)
    return <>{JSON.stringify(value).replace(/"(\w+)":/g, " $1: ")}</>;
  if (Array.isArray(value) && value.length === 5 && value.every(isRow)) {
    return (
      <>
        {value.map((items, row) => (
          <div class="items">
            {items.map((item, column) => (
              <span class={classOf(spotlight, [row, column])}>
                <Value value={item} />
              </span>
            ))}
          </div>
        ))}
      </>
    );
  }
  if (Array.isArray(value))
    return (
      <>
        list of{" "}
        {value.map((item: unknown) => (
          <Tree value={item} spotlight={spotlight} />
        ))}
      </>
    );
  return (
    <>
      <strong>{value.constructor.name}</strong>
      <ul>
        {Object.entries(value).map(([key, item]: [string, unknown]) => (
          <li>
            {key}: <Tree value={item} spotlight={spotlight} />
          </li>
        ))}
      </ul>
    </>
  );
}

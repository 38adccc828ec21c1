// Each view reads the data that the design itself holds, private fields included.
import type { Shown } from "@bingo-kit/basics";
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
import { Value } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { classOf, type Spotlight } from "../game/board.tsx";
import type { Hiding } from "./hiding.tsx";

type StateOf<Design extends { createGame: (...values: never[]) => Game }> = ReturnType<
  Design["createGame"]
>["state"];

interface ViewProps {
  rules: Rules;
  spotlight: Spotlight;
  calls: readonly number[];
  hiding: Hiding;
}

/** A design with no view of its own is shown as the objects are. */
export function StateView({
  design,
  state,
  ...props
}: ViewProps & { design: string; state: unknown }): VNode {
  if (design === "grid")
    return <GridView grid={(state as StateOf<typeof gridDesign>)[0][0]} {...props} />;
  if (design === "fields")
    return <FieldsView card={(state as StateOf<typeof fieldsDesign>)[0][0]} {...props} />;
  const { hiding, calls } = props;
  return (
    <div class="held">
      <h3>The objects, and what each holds {hiding.buttonFor("numbers")}</h3>
      <ObjectsView
        state={shownOf(state, hiding.isHidden("numbers") ? calls : [])}
        spotlight={props.spotlight}
      />
    </div>
  );
}

/** Zero and true are what a mark is, so they stand out. */
function Held({ value }: { value: unknown }): VNode {
  return value === 0 || value === true ? (
    <mark>{String(value)}</mark>
  ) : (
    <>{JSON.stringify(value)}</>
  );
}

function GridView({ grid, rules, spotlight, hiding }: ViewProps & { grid: number[][] }): VNode {
  const sums = lineSums(grid);
  const sumsOf = (wanted: LineKind): VNode[] =>
    sums
      .filter(({ kind }) => kind === wanted)
      .map(({ sum }) => {
        if (hiding.isHidden("sums")) return <>?</>;
        if (!rules.lines.includes(wanted)) return <s>{sum}</s>;
        return (
          <span class={sum === 0 ? "winning" : undefined}>
            <Held value={sum} />
          </span>
        );
      });
  const rows = sumsOf("row");
  const columns = sumsOf("column");
  const diagonals = sumsOf("diagonal");
  return (
    <div class="held">
      <h3>The array, and its 12 sums {hiding.buttonFor("sums")}</h3>
      <table class="array">
        {grid.map((cells, row) => (
          <tr>
            <th>[{row}]</th>
            {cells.map((cell, column) => (
              <td class={classOf(spotlight, [row, column])}>
                <Held value={cell} />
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
  hiding,
}: ViewProps & { card: StateOf<typeof fieldsDesign>[0][0] }): VNode {
  const fields = new Map<string, unknown>(Object.entries(card));
  const complete = card.completeLines().map(describeLine);
  const nameOf = ([row, column]: Cell): string => `${"bingo"[column]}Num${row + 1}`;
  return (
    <div class="held">
      <h3>The 25 fields</h3>
      <div class="named-fields">
        {ALL_CELLS.map((cell) => (
          <span class={classOf(spotlight, cell)}>
            {nameOf(cell)}=<Held value={fields.get(nameOf(cell))} />
          </span>
        ))}
      </div>
      <h3>The 12 conditions: are all five 0? {hiding.buttonFor("conditions")}</h3>
      {(hiding.isHidden("conditions") ? [] : LINES).map((line) => {
        const names = cellsOf(line).map(nameOf);
        const isComplete = complete.includes(describeLine(line));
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
              <Held value={isComplete} />
            </strong>
          </div>
        );
      })}
    </div>
  );
}

function ObjectsView({ state, spotlight }: { state: Shown; spotlight: Spotlight }): VNode {
  const classAt = (keys: string[]): string => {
    const cell = ALL_CELLS.find((one) => one.join() === keys.slice(-2).join());
    return cell ? classOf(spotlight, cell) : "";
  };
  return <Value value={state} before={withoutMarks(state)} classAt={classAt} />;
}

function shownOf(value: unknown, hiddenNumbers: readonly number[]): Shown {
  if (typeof value === "number" && hiddenNumbers.includes(value)) return "?";
  // Plain data, such as the rules, holds no mark, so one line will do for it.
  if (typeof value !== "object" || value === null || value.constructor === Object)
    return JSON.stringify(value).replace(/"(\w+)":/g, " $1: ");
  const entries = Object.entries(value).map(([key, item]): [string, Shown] => [
    key,
    shownOf(item, hiddenNumbers),
  ]);
  return Array.isArray(value)
    ? { kind: "list", label: "", entries }
    : { kind: "object", label: value.constructor.name, entries };
}

/** Beside this, it is the marks that have changed, and so stand out. */
function withoutMarks(value: Shown): Shown {
  if (typeof value === "string") return value === "true" ? "false" : value;
  return { ...value, entries: value.entries.map(([key, item]) => [key, withoutMarks(item)]) };
}

// Each view reads the data that the design itself holds, private fields included.
import { cellsOf, describeLine, LINES, type Cell, type Game, type LineKind } from "@bingo-kit/core";
import type { fieldsDesign } from "@bingo-kit/design-fields";
import { lineSums, type gridDesign } from "@bingo-kit/design-grid";
import type { VNode } from "preact";

type StateOf<Design extends { createGame: (...values: never[]) => Game }> = ReturnType<
  Design["createGame"]
>["state"];

/** A design with no view of its own is shown as a tree, as the objects are. */
export function StateView({ design, state }: { design: string; state: unknown }): VNode {
  if (design === "grid") return <GridView grid={(state as StateOf<typeof gridDesign>)[0][0]} />;
  if (design === "fields")
    return <FieldsView card={(state as StateOf<typeof fieldsDesign>)[0][0]} />;
  return (
    <div class="state">
      <h3>The objects, and what each holds</h3>
      <Tree value={state} />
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

function GridView({ grid }: { grid: number[][] }): VNode {
  const sums = lineSums(grid);
  const sumsOf = (wanted: LineKind): VNode[] =>
    sums.filter(({ kind }) => kind === wanted).map(({ sum }) => <Value value={sum} />);
  const [rows, columns, diagonals] = [sumsOf("row"), sumsOf("column"), sumsOf("diagonal")];
  return (
    <div class="state">
      <h3>The array, and its 12 sums</h3>
      <table class="array">
        {grid.map((cells, row) => (
          <tr>
            <th>[{row}]</th>
            {cells.map((cell) => (
              <td>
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

function FieldsView({ card }: { card: StateOf<typeof fieldsDesign>[0][0] }): VNode {
  const fields = new Map<string, unknown>(Object.entries(card));
  const complete = card.completeLines().map(describeLine);
  const nameOf = ([row, column]: Cell): string => `${"bingo"[column]}Num${row + 1}`;
  return (
    <div class="state">
      <h3>The 25 fields</h3>
      <div class="fields">
        {Array.from(fields, ([name, value]) => (
          <span>
            {name}=<Value value={value} />
          </span>
        ))}
      </div>
      <h3>The 12 conditions: are all five 0?</h3>
      {LINES.map((line) => (
        <div class="condition">
          {cellsOf(line)
            .map(nameOf)
            .map((name) => (fields.get(name) === 0 ? <mark>{name}</mark> : <span>{name}</span>))}
          <strong>
            <Value value={complete.includes(describeLine(line))} />
          </strong>
        </div>
      ))}
    </div>
  );
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null;
}

function Tree({ value }: { value: unknown }): VNode {
  if (!isObject(value)) return <Value value={value} />;
  if (Array.isArray(value) && !value.some(isObject)) {
    return (
      <span class="items">
        {value.map((item: unknown) => (
          <span>
            <Value value={item} />
          </span>
        ))}
      </span>
    );
  }
  const isList = Array.isArray(value);
  return (
    <>
      {!isList && value.constructor !== Object && <strong>{value.constructor.name}</strong>}
      <ul>
        {Object.entries(value).map(([key, item]: [string, unknown]) => (
          <li>
            {!isList && `${key}: `}
            <Tree value={item} />
          </li>
        ))}
      </ul>
    </>
  );
}

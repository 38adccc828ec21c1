// Draws a value, and marks what has changed in it.
import type { Shown } from "@bingo-kit/basics";
import type { VNode } from "preact";

type Holder = Exclude<Shown, string>;

interface Props<Kind extends Shown = Shown> {
  value: Kind;
  /** As it was a step ago, if it was there. */
  before?: Shown;
  /** A further class for the cell of a table that these keys lead to. */
  classAt?: (keys: string[]) => string;
}

export function Value({ value, before = value, classAt = () => "" }: Props): VNode {
  if (typeof value === "string") {
    const code = (
      <code class={value === "true" || value === "false" ? value : undefined}>{value}</code>
    );
    return before === value ? code : <mark>{code}</mark>;
  }
  if (value.entries.length === 0)
    return <code>{value.kind === "list" ? `${value.label}[]` : `${value.label} {}`}</code>;
  const props = { value, before, classAt };
  if (isRow(value))
    return (
      <Grid
        value={asOnlyRow(value)}
        before={asOnlyRow(before)}
        classAt={([, column]) => classAt([column])}
      />
    );
  const isGrid = value.kind === "list" && value.entries.every(([, item]) => isRow(item));
  return isGrid ? <Grid {...props} /> : <Fields {...props} />;
}

function Grid({ value, before, classAt }: Required<Props<Holder>>): VNode {
  const rows = value.entries as [string, Holder][];
  const columns = [...new Set(rows.flatMap(([, row]) => row.entries.map(([key]) => key)))];
  const hasRowNames = rows[0][0] !== "";
  return (
    <div class="grid" tabIndex={columns.length > 10 ? 0 : undefined}>
      <table>
        <tr>
          {hasRowNames && <td />}
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
        {rows.map(([key, row]) => (
          <tr>
            {hasRowNames && <th scope="row">{key}</th>}
            {row.entries.map(([column, item]) => (
              <td class={`cell ${classAt([key, column])}`}>
                <Value value={item} before={itemOf(itemOf(before, key), column) ?? ""} />
              </td>
            ))}
          </tr>
        ))}
      </table>
    </div>
  );
}

function Fields({ value, before, classAt }: Required<Props<Holder>>): VNode {
  const isFlat = value.entries.every(([, item]) => typeof item === "string");
  return (
    <div class="fields">
      <span class="quiet">{value.label}</span>
      <dl
        class={isFlat ? "flat" : value.kind}
        style={isFlat ? gridOf(value.entries.map(([key]) => key)) : undefined}
      >
        {value.entries.map(([key, item]) => (
          <div>
            <dt>{key}</dt>
            <dd>
              <Value
                value={item}
                before={itemOf(before, key) ?? ""}
                classAt={(keys) => classAt([key, ...keys])}
              />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function isRow(value: Shown): boolean {
  return (
    typeof value !== "string" &&
    value.kind === "list" &&
    value.entries.every(([, item]) => typeof item === "string")
  );
}

function asOnlyRow(row: Shown): Holder {
  return { kind: "list", label: "", entries: [["", row]] };
}

function itemOf(holder: Shown | undefined, key: string): Shown | undefined {
  return typeof holder === "object"
    ? holder.entries.find(([other]) => other === key)?.[1]
    : undefined;
}

/** Names such as a1, a2, b1, b2 make a table, with a column for each letter. */
export function gridOf(names: string[]): string | undefined {
  const rows = names.findIndex((name, at) => at > 0 && /\D1$/.test(name));
  return rows > 1
    ? `grid-auto-flow: column; grid-template: repeat(${rows}, auto) / none`
    : undefined;
}

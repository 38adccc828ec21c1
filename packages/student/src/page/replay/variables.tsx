import type { Trace, Variable } from "@bingo-kit/coach";
import { gridOf, Value } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { allFiles } from "../state/files.ts";
import { goToStep } from "../state/replaying.ts";
import { itemsUsed, nextChange, valueAt } from "./navigation.ts";

const MAX_IN_ONE_COLUMN = 10;
const HEADINGS: Record<Variable["kind"], string> = {
  local: "Local variables",
  parameter: "Parameters",
  field: "Fields",
  file: "Variables of the file",
};

interface Props {
  trace: Trace;
  index: number;
}

export function Variables({ trace, index }: Props): VNode {
  const step = trace.steps[index];
  const groups = Object.entries(HEADINGS).map(([kind, heading]) => {
    const names = step.site.variables.filter((one) => one.kind === kind).map(({ name }) => name);
    const rows = names.filter((name) => valueAt(step, name) !== undefined);
    if (rows.length === 0) return null;
    const isCrowded =
      rows.length > MAX_IN_ONE_COLUMN &&
      rows.every((name) => typeof valueAt(step, name) === "string");
    return (
      <section key={kind}>
        <h3>{heading}</h3>
        <div
          class={isCrowded ? "crowded" : undefined}
          tabIndex={isCrowded ? 0 : undefined}
          style={isCrowded ? gridOf(rows) : undefined}
        >
          {rows.map((name) => (
            <VariableRow key={name} trace={trace} index={index} name={name} />
          ))}
        </div>
      </section>
    );
  });
  return <div class="variables">{groups}</div>;
}

function VariableRow({ trace: { steps }, index, name }: Props & { name: string }): VNode {
  const step = steps[index];
  const { path, line } = step.site;
  const code =
    path in allFiles.value && !step.returned ? allFiles.value[path].split("\n")[line - 1] : "";
  const value = valueAt(step, name) ?? "";
  const before = step.previous === undefined ? value : valueAt(steps[step.previous], name);
  const next = nextChange(steps, index, name);
  const used = itemsUsed(step, code, name);
  const classAt = (cell: string[]): string =>
    used.some((keys) => cell.every((key, at) => key === keys[at])) ? "used" : "";
  return (
    <div
      class={typeof value === "string" ? "variable" : "variable with-parts"}
      role="group"
      aria-label={name}
    >
      <code class="name">{name}</code>
      <div>
        <Value value={value} before={before ?? ""} classAt={classAt} />
        {typeof before === "string" && before !== value && <span class="quiet"> was {before}</span>}
      </div>
      {/* A disabled button would drop the keyboard's focus. */}
      <button
        class="plain"
        aria-label={`Next change of ${name}`}
        aria-disabled={next === undefined}
        onClick={() => goToStep(next ?? index)}
      >
        next change
      </button>
    </div>
  );
}

// Puts the history into words, for the desk, the report and the terminal.
import { describeTotal, labelOf, type Move } from "../results.ts";
import { inferCauses } from "../upgrade/causes.ts";
import { describeEdit } from "./describe-edit.ts";
import { editsBetween } from "./edits.ts";
import type { HistoryRecord, RecordedTotal } from "./history.ts";

type State = Pick<HistoryRecord, "standing" | "inputs">;

/** The oldest first. */
export function movesIn(records: readonly HistoryRecord[]): Move[] {
  const moves = records.slice(1).flatMap((record, before) => moveTo(record, records[before]) ?? []);
  // Two copies of the folder may each have recorded one change.
  const wordsOf = (move?: Move): string => JSON.stringify({ ...move, at: undefined });
  return moves.filter((move, index) => wordsOf(move) !== wordsOf(moves[index - 1]));
}

function moveTo(record: HistoryRecord, previous: HistoryRecord): Move | undefined {
  const { at, by, standing, change } = record;
  const from = describeRecorded(change?.from ?? previous.standing);
  const to = describeRecorded(standing);
  if (from === to && !change?.edits.length) return undefined;
  if (change) return { at, from, to, causes: change.edits.map(describeEdit) };
  const causes = inferCauses(previous.standing, standing);
  return { at, from, to, causes: by ? [...causes, `seen at the desk of ${by}`] : causes };
}

/** A line for each student whose total has moved, with what moved it. */
export function describeChanges(earlier: readonly State[], present: readonly State[]): string[] {
  const byId = new Map(earlier.map((state) => [state.standing.id, state]));
  const ids = new Set(present.map(({ standing }) => standing.id));
  const gone = earlier.filter(({ standing }) => !ids.has(standing.id));
  const moved = present.flatMap((now) => {
    const label = labelOf(now.standing);
    const before = byId.get(now.standing.id);
    if (!before) return `${label}: new, ${describeTotal(now.standing)}`;
    const from = describeRecorded(before.standing);
    const to = describeRecorded(now.standing);
    if (from === to) return [];
    return [`${label}: ${from} -> ${to}`, ...causesBetween(before, now)].join("; ");
  });
  return [...moved, ...gone.map((one) => `${labelOf(one.standing)}: no longer in the download`)];
}

function causesBetween(before: State, now: State): string[] {
  return before.inputs && now.inputs
    ? editsBetween(before.inputs, now.inputs).map(describeEdit)
    : inferCauses(before.standing, now.standing);
}

function describeRecorded(result: RecordedTotal): string {
  return result.pending ? `pending (checks: ${result.report?.score ?? 0})` : describeTotal(result);
}

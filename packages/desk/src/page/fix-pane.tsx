// Fix and regrade: the marker edits the student's files, sees the new score, and gives a deduction.
import type { Outcome } from "@bingo-kit/classroom/marking";
import { failuresIn, type Files } from "@bingo-kit/judge";
import { Failure, ScoreLine } from "@bingo-kit/pages";
import { CodeEditor } from "@bingo-kit/pages/code-editor";
import { messageOf } from "@bingo-kit/text";
import { signal, useSignal } from "@preact/signals";
import { dequal } from "dequal";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { StudentView } from "../views.ts";
import { request } from "./request.ts";
import { ownMarks, save } from "./state.ts";

const PAUSE_MS = 600;

/** The files being edited, and the hash of the fix that they began from. */
export const draft = signal<{ files: Files; replaces?: string }>();

export function FixEditor({ path, line }: { path: string; line?: number }): VNode {
  const onChange = (text: string): void => {
    draft.value &&= { ...draft.value, files: { ...draft.value.files, [path]: text } };
  };
  return (
    <CodeEditor
      key={path}
      label={path}
      text={draft.value?.files[path] ?? ""}
      line={line}
      onChange={onChange}
    />
  );
}

export function FixPane({ view: { student, fix, files: own } }: { view: StudentView }): VNode {
  const { id, work } = student;
  const { files = {}, replaces } = draft.value ?? {};
  const tried = useSignal<Partial<Outcome> & { files: Files }>();
  const points = useSignal(String(ownMarks.value?.deduction?.points ?? 5));
  const reason = useSignal(ownMarks.value?.deduction?.reason ?? "");
  useEffect(() => {
    const tryOut = async (): Promise<void> => {
      const outcome = await request<Outcome>("try", { id, files }).catch((error: unknown) => ({
        reason: messageOf(error),
      }));
      if (files === draft.value?.files) tried.value = { ...outcome, files };
    };
    const timer = setTimeout(() => void tryOut(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [files]);

  const finish = (result: {
    files: Files;
    deduction?: { points: number; reason: string };
  }): void => {
    save({ kind: "fix", id, work, replaces, ...result });
    draft.value = undefined;
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    finish({ files, deduction: { points: Number(points.value), reason: reason.value } });
  };
  const outcome = tried.value?.files === files ? tried.value : undefined;
  const failed = outcome?.report && failuresIn(outcome.report).at(0);

  return (
    <form class="fix" onSubmit={onSubmit}>
      <h3 aria-live="polite">
        {outcome?.report
          ? `With this fix: ${outcome.report.score}/${outcome.report.maxScore}`
          : (outcome?.reason ?? "Checking…")}
      </h3>
      <div class="buttons">
        <label>
          Take off{" "}
          <input
            type="number"
            required
            min={0}
            step="any"
            value={points.value}
            onInput={({ currentTarget }) => (points.value = currentTarget.value)}
          />
        </label>
        <input
          required
          aria-label="Reason"
          placeholder="The reason, for the student"
          value={reason.value}
          onInput={({ currentTarget }) => (reason.value = currentTarget.value)}
        />
      </div>
      <div class="buttons">
        <button disabled={dequal(files, own)}>Save the fix</button>
        <button type="button" onClick={() => (draft.value = undefined)}>
          Cancel
        </button>
        {fix && (
          <button type="button" onClick={() => finish({ files: {} })}>
            Remove the saved fix
          </button>
        )}
      </div>
      {failed && <ScoreLine {...failed} />}
      {failed && <Failure message={failed.message} hint={failed.hint} />}
    </form>
  );
}

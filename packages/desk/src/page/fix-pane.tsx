// Fix and regrade: the marker edits the student's files, sees the new score, and gives a deduction.
import { failuresIn, type Files } from "@bingo-kit/assignment";
import { messageOf } from "@bingo-kit/basics";
import { FailureMessage, ScoreLine } from "@bingo-kit/ui";
import { CodeEditor } from "@bingo-kit/ui/code-editor";
import { useSignal } from "@preact/signals";
import type { ComponentProps, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { StudentView, Trial } from "../views.ts";
import { cancelFix, removeFix, saveFix } from "./actions.ts";
import { request } from "./request.ts";
import { draft } from "./state.ts";

const PAUSE_MS = 600;
const USUAL_DEDUCTION = 5;

export function FixEditor({ path, line }: { path: string; line?: number }): VNode {
  const editor: ComponentProps<typeof CodeEditor>["viewRef"] = useRef(undefined);
  useLayoutEffect(() => editor.current?.focus(), [path]);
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
      viewRef={editor}
    />
  );
}

export function FixPane({ view }: { view: StudentView }): VNode {
  const { student, deduction, fixers, typedAdjust } = view;
  const { files = {} } = draft.value ?? {};
  const tried = useSignal<Partial<Trial> & { files: Files; points: string }>();
  const points = useSignal(String(deduction?.points ?? USUAL_DEDUCTION));
  const reason = useSignal(deduction?.reason ?? "");
  useEffect(() => {
    const asked = { files, points: points.value };
    const tryOut = async (): Promise<void> => {
      const body = { id: student.id, files, points: Number(asked.points) };
      const trial = await request<Trial>("try", body).catch((error: unknown) => ({
        reason: messageOf(error),
      }));
      if (files === draft.value?.files && asked.points === points.value)
        tried.value = { ...trial, ...asked };
    };
    const timer = setTimeout(() => void tryOut(), files === tried.value?.files ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [files, points.value]);

  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    saveFix(view, files, { points: Number(points.value), reason: reason.value });
  };
  const {
    report,
    total,
    gain = 0,
    reason: problem,
  } = tried.value?.files === files ? tried.value : ({} as Partial<Trial>);
  const failed = report && failuresIn(report).at(0);

  return (
    <form class="fix" onSubmit={onSubmit}>
      <h3 aria-live="polite">
        {report
          ? `With this fix: ${report.score}/${report.maxScore}, and a total of ${total ?? "pending"}`
          : (problem ?? "Checking…")}
      </h3>
      <p class="quiet verdict">
        {fixers.length > 0 && `This replaces the fix of ${fixers.join(" and ")}. `}
        {report &&
          (gain <= 0
            ? "These files gain no points."
            : gain <= Number(points.value) &&
              `They gain only ${gain}, so the total does not rise.`)}
      </p>
      {typedAdjust !== undefined && (
        <p class="notice">
          marks.csv has an adjust of {typedAdjust}, which stays with a fix or without. The same
          deduction here counts once, and another makes the total wait.
        </p>
      )}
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
        <button disabled={gain <= 0}>Save the fix</button>
        <button type="button" onClick={() => cancelFix(view)}>
          Cancel
        </button>
        {fixers.length > 0 && (
          <button type="button" onClick={() => removeFix(view)}>
            Remove the saved fix
          </button>
        )}
      </div>
      {failed && <ScoreLine {...failed} />}
      {failed && <FailureMessage message={failed.message} hint={failed.hint} />}
    </form>
  );
}

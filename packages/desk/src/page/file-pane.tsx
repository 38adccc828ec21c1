// One file as it was handed in, with its comments and the first failed check.
import type { LineComment } from "@bingo-kit/classroom/marking";
import type { CheckResult } from "@bingo-kit/judge";
import { Diff, Failure, Listing, patchOf, ScoreLine } from "@bingo-kit/pages";
import { useSignal } from "@preact/signals";
import { dequal } from "dequal";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { StudentView } from "../views.ts";
import { ownMarks, save } from "./state.ts";

interface Props {
  view: StudentView;
  path: string;
  phrases: string[];
  failed?: CheckResult;
  /** The failed check's line, if it is in this file. */
  line?: number;
}

export function FilePane({
  view: { student, files, fix = {}, entries },
  path,
  phrases,
  failed,
  line,
}: Props): VNode {
  const pane = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const picked = useSignal(line ?? 1);
  useEffect(
    () => pane.current?.querySelector("aside .check")?.scrollIntoView({ block: "center" }),
    [],
  );

  const text = path in files ? files[path] : "";
  const set = (comment: LineComment, isOn: boolean): void =>
    save({ kind: "comment", id: student.id, work: student.work, comment, isOn });
  const own = ownMarks.value?.comments ?? [];
  const others = entries.flatMap(({ marker, comments }) =>
    comments
      .filter((comment) => !own.some((mine) => dequal(mine, comment)))
      .map((comment) => ({ ...comment, marker })),
  );
  const check = failed && (
    <div class="check">
      <ScoreLine {...failed} />
      <Failure message={failed.message} hint={failed.hint} />
    </div>
  );
  const notesOn = (at: number): VNode[] => {
    const isHere = (comment: LineComment): boolean => comment.path === path && comment.line === at;
    return [
      ...(check && at === line && !(path in fix) ? [check] : []),
      ...others.filter(isHere).map((comment) => <>{`${comment.marker}: ${comment.text}`}</>),
      ...own.filter(isHere).map((comment) => (
        <>
          {comment.text} <button onClick={() => set(comment, false)}>Remove</button>
        </>
      )),
    ];
  };
  const pick = (at: number): void => {
    picked.value = at;
    if (getSelection()?.isCollapsed) field.current?.focus();
  };
  const addComment = (): void => {
    if (!field.current?.value) return;
    set({ path, line: picked.value || 1, text: field.current.value }, true);
    field.current.value = "";
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    addComment();
    field.current?.blur();
  };
  // To go elsewhere on the page must not lose what has been typed.
  const onFocusOut = ({
    currentTarget,
    relatedTarget,
  }: FocusEvent & { currentTarget: Node }): void => {
    if (document.hasFocus() && !currentTarget.contains(relatedTarget as Node | null)) addComment();
  };

  return (
    <>
      <div class="file" ref={pane} tabIndex={0}>
        {path in fix && <Diff patch={patchOf(path, text, fix[path])} />}
        {path.endsWith(".ts") && (line === undefined || path in fix) && check}
        <Listing text={text} notesOn={notesOn} onPick={pick} />
      </div>
      <form class="buttons" onSubmit={onSubmit} onFocusOut={onFocusOut}>
        <label>
          Line{" "}
          <input
            type="number"
            required
            min={1}
            max={text.trimEnd().split("\n").length}
            value={picked.value}
            onInput={({ currentTarget }) => (picked.value = currentTarget.valueAsNumber)}
          />
        </label>
        <input
          ref={field}
          required
          list="phrases"
          aria-label="Comment"
          placeholder="Click a line, and type or choose a comment"
        />
        <datalist id="phrases">
          {phrases.map((phrase) => (
            <option value={phrase} />
          ))}
        </datalist>
        <button>Comment</button>
      </form>
    </>
  );
}

// One file as it was handed in, with its comments and the first failed check.
import type { CheckResult } from "@bingo-kit/assignment";
import type { LineComment } from "@bingo-kit/classroom/marking";
import {
  Diff,
  FailureMessage,
  Listing,
  patchOf,
  ProgramChanges,
  programsWithOriginals,
  ScoreLine,
} from "@bingo-kit/ui";
import { signal, useSignal } from "@preact/signals";
import { dequal } from "dequal";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { StudentView } from "../views.ts";
import { setComment } from "./actions.ts";
import { ownMarks } from "./state.ts";

/** By student and file. Only Enter or the button sends one, and until then it waits in its field. */
export const unsentComments = signal<Record<string, string | undefined>>({});

interface Props {
  view: StudentView;
  path: string;
  phrases: string[];
  failed?: CheckResult;
  /** The failed check's line, if it is in this file. */
  line?: number;
}

export function FilePane({ view, path, phrases, failed, line }: Props): VNode {
  const { student, files, fix = {}, entries } = view;
  const pane = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const text = path in files ? files[path] : "";
  const lineCount = text.trimEnd().split("\n").length;
  const picked = useSignal(Math.min(line ?? 1, lineCount));
  useEffect(() => {
    // With the focus here, the arrow keys scroll the file.
    if (!document.activeElement?.matches("input, select")) pane.current?.focus();
    pane.current?.querySelector("aside .check")?.scrollIntoView({ block: "center" });
  }, []);

  const key = JSON.stringify([student.id, path]);
  const typed = unsentComments.value[key] ?? "";
  const setTyped = (now: string): void =>
    void (unsentComments.value = { ...unsentComments.value, [key]: now });
  const own = ownMarks.value?.comments ?? [];
  const others = entries.flatMap(({ marker, comments }) =>
    comments
      .filter((comment) => !own.some((mine) => dequal(mine, comment)))
      .map((comment) => ({ ...comment, marker })),
  );
  const check = failed && (
    <div class="check">
      <ScoreLine {...failed} />
      <FailureMessage message={failed.message} hint={failed.hint} />
    </div>
  );
  const notesOn = (at: number): VNode[] => {
    const isHere = (comment: LineComment): boolean =>
      comment.path === path && Math.min(comment.line, lineCount) === at;
    return [
      ...(check && at === line && !(path in fix) ? [check] : []),
      ...others.filter(isHere).map((comment) => <>{`${comment.marker}: ${comment.text}`}</>),
      ...own.filter(isHere).map((comment) => (
        <>
          {comment.text} <button onClick={() => setComment(view, comment, false)}>Remove</button>
        </>
      )),
    ];
  };
  const pick = (at: number): void => {
    picked.value = at;
    if (getSelection()?.isCollapsed) field.current?.focus();
  };
  const leave = (): void => {
    setTyped("");
    pane.current?.focus();
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    if (typed.trim()) setComment(view, { path, line: picked.value, text: typed.trim() }, true);
    leave();
  };
  const listing = <Listing text={text} notesOn={notesOn} onPick={pick} />;

  // The answers are about all the programs, and a file of code about its own.
  const programs = programsWithOriginals(files).filter(
    (program) => !path.endsWith(".ts") || path.startsWith(`${program}/`),
  );

  return (
    <>
      <div class="file" ref={pane} tabIndex={0}>
        {path in fix && <Diff patch={patchOf(path, text, fix[path])} />}
        {path.endsWith(".ts") && (line === undefined || path in fix) && check}
        {path in fix ? (
          <>
            <Listing text={fix[path]} />
            <details>
              <summary>As it was handed in, with its comments</summary>
              {listing}
            </details>
          </>
        ) : (
          listing
        )}
        {programs.length > 0 && <h2>What the student changed</h2>}
        {programs.map((program) => (
          <ProgramChanges files={files} program={program} />
        ))}
      </div>
      <form
        class="buttons"
        onSubmit={onSubmit}
        onKeyDown={({ key: pressed }) => pressed === "Escape" && leave()}
      >
        <label>
          Line{" "}
          <input
            type="number"
            required
            min={1}
            max={lineCount}
            value={picked.value}
            onInput={({ currentTarget }) => (picked.value = currentTarget.valueAsNumber)}
          />
        </label>
        <input
          ref={field}
          required
          list="phrases"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          aria-label="Comment"
          placeholder="Click a line, and type or choose a comment"
        />
        <datalist id="phrases">
          {phrases.map((phrase) => (
            <option value={phrase} />
          ))}
        </datalist>
        <button>Comment</button>
        <p class="quiet unsent">{typed && "Not sent yet. Enter sends it, and Escape drops it."}</p>
      </form>
    </>
  );
}

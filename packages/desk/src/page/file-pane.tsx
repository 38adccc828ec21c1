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
import { useSignal } from "@preact/signals";
import { dequal } from "dequal";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { StudentView } from "../views.ts";
import { setComment } from "./actions.ts";
import { CommentForm } from "./comment-form.tsx";
import { commentField, findUnsent, startComment } from "./comments.ts";
import { ownMarks } from "./state.ts";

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
  const text = path in files ? files[path] : "";
  const lineCount = text.trimEnd().split("\n").length;
  const unsent = findUnsent(student.id, path);
  const picked = useSignal(Math.min(unsent?.line ?? line ?? 1, lineCount));
  const focusPane = (): void => pane.current?.focus();
  useLayoutEffect(() => {
    // With the focus here, the up and down keys scroll the file.
    if (document.activeElement !== commentField.current) focusPane();
    pane.current
      ?.querySelector(unsent ? ".picked" : "aside .check")
      ?.scrollIntoView({ block: "center" });
  }, []);
  useLayoutEffect(() => {
    // A line that is chosen by its number may be anywhere.
    if (document.activeElement?.matches("input[type=number]"))
      pane.current?.querySelector(".picked")?.scrollIntoView({ block: "nearest" });
  }, [picked.value]);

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
  /** A selection is left alone, so that it can be copied. The first key then goes to the comment. */
  const onClick = (): void => {
    if (getSelection()?.isCollapsed) startComment();
  };

  // The answers are about all the programs, and a file of code about its own.
  const programs = programsWithOriginals(files).filter(
    (program) => !path.endsWith(".ts") || path.startsWith(`${program}/`),
  );

  return (
    <>
      <div class="file" ref={pane} tabIndex={0}>
        {/* Any press of the pointer in here brings it the focus, by which keys.ts knows that digits are text. */}
        <div
          class="code"
          tabIndex={-1}
          onClick={onClick}
          onKeyDown={({ key }) => key === "Escape" && focusPane()}
        >
          {path in fix && <Diff patch={patchOf(path, text, fix[path])} />}
          {path.endsWith(".ts") && (line === undefined || path in fix) && check}
          {path in fix && <h3>As it was handed in</h3>}
          <Listing
            text={text}
            notesOn={notesOn}
            picked={picked.value}
            onPick={(at) => (picked.value = at)}
          />
          {programs.length > 0 && <h2>What the student changed</h2>}
          {programs.map((program) => (
            <ProgramChanges files={files} program={program} />
          ))}
        </div>
      </div>
      <CommentForm
        id={student.id}
        path={path}
        picked={picked}
        lineCount={lineCount}
        phrases={phrases}
        onSend={(comment) => setComment(view, comment, true)}
        onLeave={focusPane}
      />
    </>
  );
}

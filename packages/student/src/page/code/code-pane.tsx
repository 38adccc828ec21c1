// The files' tabs, and the editor under them.
import { CASE_FILE, ORIGINAL, programAt } from "@bingo-kit/assignment";
import { CodeEditor } from "@bingo-kit/ui/code-editor";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ask } from "../../storage/dialog.tsx";
import { Tabs } from "../../storage/tabs.tsx";
import { askToRestore } from "../../storage/versions.tsx";
import { assignment } from "../state/content.ts";
import { allFiles, kept, originals, ownFiles, usedFiles } from "../state/files.ts";
import { currentStep, replay } from "../state/replaying.ts";
import { openFile } from "../state/view.ts";
import { typescript } from "./language.ts";
import { goToLine, markStep, stepMark } from "./lines.ts";
import { askForNewFile } from "./new-file.tsx";

const shownFiles = computed(() => {
  const source = currentStep.value && replay.value?.trace?.source;
  return source
    ? { ...allFiles.value, ...replay.value?.planted, [CASE_FILE]: source }
    : allFiles.value;
});
const shownPath = computed(() => {
  const { path } = openFile.value;
  return path in shownFiles.value ? path : assignment.studentFiles[0];
});

export function CodePane(): VNode {
  const view = useRef<EditorView>();
  const path = shownPath.value;
  const site = currentStep.value?.site;
  const opened = openFile.value;
  const isPlanted = site !== undefined && path in (replay.value?.planted ?? {});
  const isOwn = path in ownFiles.value && !isPlanted;
  useEffect(
    () => view.current && markStep(view.current, site?.path === path ? site.line : undefined),
    [path, site],
  );
  useEffect(() => {
    if (view.current && opened.line) goToLine(view.current, opened.line);
  }, [opened]);
  const extensions = (): Extension => [
    stepMark.of([]),
    path.endsWith(".ts") ? typescript(path) : [],
    EditorState.readOnly.of(!isOwn),
    EditorView.contentAttributes.of({ "aria-describedby": "editor-help" }),
  ];
  const folder = folderOf(path);
  const isAdded = path in ownFiles.value && !(path in assignment.starter);
  return (
    <section class="pane code-pane" aria-label="Your code">
      {assignment.programs && (
        <div class="bar">
          <Tabs
            label="Folders"
            names={[...new Set(assignment.studentFiles.map(folderOf))]}
            chosen={folder}
            choose={(name) => (openFile.value = { path: filesIn(name)[0] })}
            draw={(name) => <b>{name.replace("/", "") || "test and answers"}</b>}
          />
        </div>
      )}
      <div class="bar">
        <Tabs
          label="Files"
          names={filesIn(folder)}
          chosen={path}
          choose={(name) => (openFile.value = { path: name })}
          draw={(name) => (
            <span class={name in ownFiles.value ? "" : "given"}>
              {name.slice(folder.length).replace(/^src\//, "")}
            </span>
          )}
        />
        <button class="plain" onClick={() => askForNewFile(`${folder}src/`)}>
          Add file
        </button>
      </div>
      <CodeEditor
        key={kept.clearings.value}
        label={isPlanted ? `${path}, with the question's change` : path}
        text={shownFiles.value[path]}
        onChange={(text) => kept.type(path, text)}
        extensions={extensions}
        viewRef={view}
      />
      <div class="bar foot">
        <p class="quiet" id="editor-help">
          {isPlanted
            ? "This copy has the question's change. Your own file has not changed."
            : helpFor(path)}
        </p>
        {isOwn && (
          <button class="plain" onClick={() => askToRestore(kept, path, firstVersionOf(path))}>
            Earlier versions
          </button>
        )}
        {isAdded && (
          <button class="plain" onClick={() => askToDelete(path)}>
            Delete file
          </button>
        )}
      </div>
    </section>
  );
}

/** In a lab, each program has a folder, and tabs of its own. Any other file's folder is "". */
function folderOf(path: string): string {
  const program = programAt(assignment, path);
  return program ? `${program.id}/` : "";
}

function filesIn(folder: string): string[] {
  return Object.keys(shownFiles.value).filter((path) => folderOf(path) === folder);
}

function firstVersionOf(path: string): { label: string; text: string } | undefined {
  if (ORIGINAL + path in originals.value)
    return { label: "As you handed it in", text: originals.value[ORIGINAL + path] };
  return path in kept.starter ? { label: "The starter", text: kept.starter[path] } : undefined;
}

function helpFor(path: string): string {
  if (path === CASE_FILE) return "This is what the check does. It is read-only.";
  if (!(path in ownFiles.value)) return "This file is given, so it is read-only.";
  if (!(path in usedFiles.value))
    return "This file counts once your work imports it. To leave, press Esc and then Tab.";
  return "Tab indents. To leave the editor, press Esc and then Tab.";
}

function askToDelete(path: string): void {
  const remove = (): void => {
    kept.delete([path]);
    openFile.value = { path: assignment.studentFiles[0], line: 1 };
  };
  ask({
    title: `Delete ${path}?`,
    body: <p>You can bring it back under Earlier versions.</p>,
    action: ["Delete", remove],
  });
}

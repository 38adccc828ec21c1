// The files' tabs, and the editor under them.
import { CASE_FILE } from "@bingo-kit/judge";
import { computed, effect } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ask } from "../parts/dialog.tsx";
import { assignment } from "../state/content.ts";
import { allFiles, kept, ownFiles, usedFiles } from "../state/files.ts";
import { currentStep, replay } from "../state/replaying.ts";
import { openFile } from "../state/view.ts";
import { Tabs } from "../parts/tabs.tsx";
import { Editor } from "./editor.ts";
import { askForNewFile } from "./new-file.tsx";

const shownFiles = computed(() => {
  const source = currentStep.value && replay.value?.trace?.source;
  return source ? { ...allFiles.value, [CASE_FILE]: source } : allFiles.value;
});
const shownPath = computed(() => {
  const { path } = openFile.value;
  return path in shownFiles.value ? path : assignment.studentFiles[0];
});

export function CodePane(): VNode {
  const parent = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (parent.current) keepUpToDate(new Editor(parent.current));
  }, []);

  const path = shownPath.value;
  const isAdded = path in ownFiles.value && !(path in assignment.starter);
  return (
    <section class="pane code-pane" aria-label="Your code">
      <div class="bar">
        <Tabs
          label="Files"
          names={Object.keys(shownFiles.value)}
          chosen={path}
          choose={(name) => (openFile.value = { path: name })}
          draw={(name) => (
            <span class={name in ownFiles.value ? "" : "given"}>{name.replace(/^src\//, "")}</span>
          )}
        />
        <button class="plain" onClick={askForNewFile}>
          Add file
        </button>
      </div>
      <div class="editor" role="tabpanel" aria-label={path} ref={parent} />
      <div class="bar foot">
        <p class="quiet" id="editor-help">
          {helpFor(path)}
        </p>
        {isAdded && (
          <button class="plain" onClick={() => askToDelete(path)}>
            Delete file
          </button>
        )}
      </div>
    </section>
  );
}

function keepUpToDate(editor: Editor): void {
  effect(() => {
    const [path, site] = [shownPath.value, currentStep.value?.site];
    editor.show(path, shownFiles.value[path]);
    // The editor takes no change while it is reporting one.
    queueMicrotask(() => editor.markStep(site?.path === path ? site.line : undefined));
  });
  openFile.subscribe(({ line }) => {
    if (line) queueMicrotask(() => editor.goToLine(line));
  });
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
    body: <p>This cannot be undone.</p>,
    action: ["Delete", remove],
  });
}

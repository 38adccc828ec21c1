import { CodeEditor } from "@bingo-kit/ui/code-editor";
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Tabs } from "../../storage/tabs.tsx";
import { askToRestore } from "../../storage/versions.tsx";
import { Changes } from "./findings.tsx";
import { kept, opened, type OpenedWork } from "./programs.ts";

export function Exercise(): VNode {
  return (
    <>
      <p>
        Change each program so that a card also wins when its four corners are marked. All that won
        before must still win, and nothing else. In grid, any number but NO_WIN counts as a win. In
        objects, the corners must be on one card. In the editor, Escape and then Tab moves on.
      </p>
      <div class="designs">
        {opened.value.map((program) => (
          <Editor key={program.id} program={program} />
        ))}
      </div>
      <h3>Lines added and removed</h3>
      <Changes />
    </>
  );
}

function Editor({ program }: { program: OpenedWork }): VNode {
  const paths = Object.keys(program.edited.value);
  const chosen = useSignal("");
  const path = paths.includes(chosen.value) ? chosen.value : paths[0];
  const restore = (): void =>
    askToRestore(kept, `edited/${program.id}/${path}`, {
      label: "As you handed it in",
      text: program.original.value[path],
    });
  return (
    <section aria-label={`${program.id} editor`}>
      <div class="bar">
        <strong>{program.id}</strong>
        <Tabs
          label={`Files of ${program.id}`}
          names={paths}
          chosen={path}
          choose={(name) => (chosen.value = name)}
          draw={(name) => name.replace("src/", "")}
        />
        <button onClick={restore}>Earlier versions</button>
      </div>
      <CodeEditor
        label={`${program.id} ${path}`}
        text={program.edited.value[path]}
        onChange={(text) => program.edit(path, text)}
      />
    </section>
  );
}

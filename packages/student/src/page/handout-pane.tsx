import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Tabs } from "../storage/tabs.tsx";
import { content } from "./state/content.ts";
import { openFile } from "./state/view.ts";

const PAGES = { Handout: content.handoutHtml, TypeScript: content.guideHtml };
type Name = keyof typeof PAGES;

/** In a narrow window the editor is below, out of view. */
function goToEditor(): void {
  openFile.value = { ...openFile.value, line: 1 };
}

export function HandoutPane(): VNode {
  const chosen = useSignal<Name>("Handout");
  const names = Object.keys(PAGES) as Name[];
  return (
    <section class="pane handout-pane" aria-label="Reading">
      <div class="bar">
        <Tabs
          label="Pages"
          names={names}
          chosen={chosen.value}
          choose={(name) => (chosen.value = name)}
        />
      </div>
      {names.map((name) => (
        <div
          class="scrolls prose"
          role="tabpanel"
          aria-label={name}
          tabIndex={0}
          hidden={name !== chosen.value}
        >
          {name === "Handout" && (
            <p class="notice">
              Write your code in{" "}
              <button class="link" onClick={goToEditor}>
                the editor
              </button>
              . If you know Java or Python, see the <b>TypeScript</b> tab first. Your work is
              checked as you type, <b>Run</b> starts your program or any one file, and{" "}
              <b>Hand in</b> makes the zip.
            </p>
          )}
          <div dangerouslySetInnerHTML={{ __html: PAGES[name] }} />
        </div>
      ))}
    </section>
  );
}

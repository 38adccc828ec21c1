// The page's entry point.
import { render, type VNode } from "preact";
import { draft } from "./fix-pane.tsx";
import { Header } from "./header.tsx";
import { Queue } from "./queue.tsx";
import { toggleItem } from "./rubric-pane.tsx";
import { all, current, one, refresh, start, step, unsaved } from "./state.ts";
import { StudentPanes } from "./student-panes.tsx";

/** Other markers' marks show within this time. */
const REFRESH_MS = 15_000;

function App(): VNode {
  const isLoaded = one.value?.student.id === current.value?.id;
  return (
    <>
      <Header />
      <main>
        <Queue />
        {all.value && one.value && isLoaded && (
          <StudentPanes key={one.value.student.id} view={one.value} all={all.value} />
        )}
        {all.value?.rows.length === 0 && <p>There is no graded work in this share.</p>}
      </main>
    </>
  );
}

addEventListener("keydown", (event) => {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTyping = (target as Element).closest(
    "input:not([type=checkbox]), textarea, select, .editor",
  );
  if (isTyping || ctrlKey || metaKey || altKey || draft.value) return;
  if (key === "n" || key === "p") step(key === "n" ? 1 : -1);
  else if (/^[1-9]$/.test(key) && !repeat && one.value?.student.id === current.value?.id)
    toggleItem(all.value?.rubric[Number(key) - 1]?.id);
});
addEventListener("beforeunload", (event) => {
  if (unsaved.value.length > 0 || draft.value) event.preventDefault();
});
addEventListener("focus", () => void refresh());
setInterval(() => document.hidden || void refresh(), REFRESH_MS);

render(<App />, document.getElementById("app") ?? document.body);
void start();

// The page's entry point.
import { render, type VNode } from "preact";
import { draft, toggleItem, undo } from "./actions.ts";
import { unsentComments } from "./file-pane.tsx";
import { Footer, Header } from "./header.tsx";
import { Queue } from "./queue.tsx";
import { all, current, one, openId, refresh, start, step, unsaved } from "./state.ts";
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
        {all.value && !current.value && (
          <p>
            {openId.value
              ? `This share has no graded work of "${openId.value}".`
              : "There is no graded work in this share."}
          </p>
        )}
      </main>
      <Footer />
    </>
  );
}

addEventListener("keydown", (event) => {
  const { key, code, target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTyping = (target as Element).closest(
    "input:not([type=checkbox]), textarea, select, .editor",
  );
  if (isTyping || ctrlKey || metaKey || altKey || draft.value || document.querySelector("dialog"))
    return;
  // By the key's place, as some keyboards need Shift for digits.
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  if (key === "n" || key === "p") step(key === "n" ? 1 : -1);
  else if (key === "u" && !repeat) undo();
  else if (digit && !repeat) toggleItem(all.value?.rubric.at(Number(digit) - 1)?.id);
});
// The second click of a double-click lands on whatever has taken the first one's place.
addEventListener(
  "click",
  (event) => {
    if (
      event.detail < 2 ||
      (event.target as Element).closest(".repeats, input:not([type=checkbox])")
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
addEventListener("beforeunload", (event) => {
  if (unsaved.value.length > 0 || draft.value || Object.values(unsentComments.value).some(Boolean))
    event.preventDefault();
});
addEventListener("focus", () => void refresh());
setInterval(() => document.hidden || void refresh(), REFRESH_MS);

render(<App />, document.getElementById("app") ?? document.body);
void start();

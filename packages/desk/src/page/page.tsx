// The page's entry point.
import { render, type VNode } from "preact";
import { unsentComments } from "./comments.ts";
import { Footer, Header } from "./header.tsx";
import { onKeyDown } from "./keys.ts";
import { Queue } from "./queue.tsx";
import {
  all,
  current,
  draft,
  offTheEnd,
  one,
  openId,
  refresh,
  start,
  step,
  unsaved,
} from "./state.ts";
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
        {all.value && !current.value && <NoStudent />}
      </main>
      <Footer />
    </>
  );
}

function NoStudent(): VNode {
  const end = offTheEnd.value;
  if (end)
    return (
      <p role="alert">
        That was the {end} student.{" "}
        <button onClick={() => step(end === "last" ? -1 : 1)}>
          Go back <kbd>{end === "last" ? "←" : "→"}</kbd>
        </button>
      </p>
    );
  if (openId.value) return <p>This share has no graded work of "{openId.value}".</p>;
  return <p>There is no graded work in this share.</p>;
}

addEventListener("keydown", onKeyDown);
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
  if (unsaved.value.length > 0 || draft.value || unsentComments.value.length > 0)
    event.preventDefault();
});
addEventListener("focus", () => void refresh());
setInterval(() => document.hidden || void refresh(), REFRESH_MS);

render(<App />, document.getElementById("app") ?? document.body);
void start();

// The page's entry point.
import { render, type VNode } from "preact";
import { Dialog } from "../storage/dialog.tsx";
import { openPlace } from "../storage/place.tsx";
import { Tabs } from "../storage/tabs.tsx";
import { ChecksPane } from "./checks-pane.tsx";
import { CodePane } from "./code/code-pane.tsx";
import { HandoutPane } from "./handout-pane.tsx";
import { Header } from "./header.tsx";
import { StepsPane } from "./replay/steps-pane.tsx";
import { RunPane } from "./run-pane.tsx";
import { checkAfterEachPause } from "./state/checking.ts";
import { kept } from "./state/files.ts";
import { endReplayOnEdit, replay } from "./state/replaying.ts";
import { openPane } from "./state/view.ts";
import { workerUrl } from "./state/workers.ts";

const PANES = { Checks: ChecksPane, Run: RunPane, Steps: StepsPane };

function App(): VNode {
  const chosen = openPane.value;
  const names = Object.keys(PANES) as (keyof typeof PANES)[];
  return (
    <>
      <Header />
      <main class={chosen === "Steps" && replay.value ? "stepping" : undefined}>
        <HandoutPane />
        <CodePane />
        <section class="pane" aria-label="Results">
          <div class="bar">
            <Tabs
              label="Results"
              names={names}
              chosen={chosen}
              choose={(name) => (openPane.value = name)}
            />
          </div>
          {Object.entries(PANES).map(([name, Pane]) => (
            <div
              class="scrolls"
              role="tabpanel"
              aria-label={name}
              tabIndex={0}
              hidden={name !== chosen}
            >
              <Pane />
            </div>
          ))}
        </section>
      </main>
      <Dialog />
    </>
  );
}

const root = document.getElementById("app") ?? document.body;
// The grader takes longest to start, so it begins before the page is drawn.
void Promise.all([openPlace(kept, root), workerUrl]).then(() => {
  checkAfterEachPause();
  endReplayOnEdit();
  root.replaceChildren();
  render(<App />, root);
});

// The handout, the code and the results, side by side.
import type { VNode } from "preact";
import { Tabs } from "../storage/tabs.tsx";
import { ChecksPane } from "./checks-pane.tsx";
import { CodePane } from "./code/code-pane.tsx";
import { HandoutPane } from "./handout-pane.tsx";
import { StepsPane } from "./replay/steps-pane.tsx";
import { RunPane } from "./run-pane.tsx";
import { replay } from "./state/replaying.ts";
import { openPane } from "./state/view.ts";

const PANES = { Checks: ChecksPane, Run: RunPane, Steps: StepsPane };

export function Workbench({ isHidden }: { isHidden?: boolean }): VNode {
  const chosen = openPane.value;
  const names = Object.keys(PANES) as (keyof typeof PANES)[];
  return (
    <main hidden={isHidden} class={chosen === "Steps" && replay.value ? "stepping" : undefined}>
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
  );
}

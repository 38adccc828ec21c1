// The lab's entry point. It is the student's page, with two more views.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Header } from "../../page/header.tsx";
import { start } from "../../page/start.tsx";
import { Workbench } from "../../page/workbench.tsx";
import { Tabs } from "../../storage/tabs.tsx";
import { Comparison } from "./comparison.tsx";
import { Game } from "./game.tsx";
import { upgradeStoredWork } from "./old-lab.ts";
import { openZips } from "./open-zips.tsx";
import { isOpen, programs } from "./programs.ts";

const VIEWS = ["Work", "Play", "Compare"] as const;

function Lab(): VNode {
  const view = useSignal<(typeof VIEWS)[number]>("Work");
  const missing = programs.filter((program) => !isOpen(program)).map(({ id }) => id);
  return (
    <>
      <Header openZips={openZips} opensSeveral />
      <nav class="bar views">
        <Tabs
          label="Views"
          names={VIEWS}
          chosen={view.value}
          choose={(name) => (view.value = name)}
        />
        <p>
          {missing.length > 0
            ? `Use Open zips to bring in your ${new Intl.ListFormat("en-GB").format(missing)}.`
            : "All your programs are open."}
        </p>
      </nav>
      <Workbench isHidden={view.value !== "Work"} />
      {view.value === "Play" && <Game />}
      <Comparison isOnScreen={view.value === "Compare"} />
    </>
  );
}

void start(<Lab />, upgradeStoredWork);

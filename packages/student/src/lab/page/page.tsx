// The page's entry point.
import { render, type VNode } from "preact";
import { ask, Dialog } from "../../storage/dialog.tsx";
import { openPlace } from "../../storage/place.tsx";
import { StorageStatus } from "../../storage/storage-status.tsx";
import { TITLE } from "../content.ts";
import { Exercise } from "./exercise.tsx";
import { CodeColumns } from "./findings.tsx";
import { Game } from "./game.tsx";
import { HandInButtons, Questions } from "./hand-in.tsx";
import { OpenZips } from "./open-zips.tsx";
import { kept, opened } from "./programs.ts";

function askToClear(): void {
  ask({
    title: "Clear your work?",
    body: (
      <p>
        This removes the lab's copies, edits and answers from this browser, and cannot be undone.
      </p>
    ),
    action: ["Clear my work", () => kept.clear()],
  });
}

function App(): VNode {
  return (
    <>
      <header>
        <h1>{TITLE}</h1>
        <StorageStatus kept={kept} />
        <button onClick={askToClear}>Clear my work</button>
        <HandInButtons />
      </header>
      <main>
        <OpenZips />
        {opened.value.length > 0 && (
          <>
            <h2>1. One game on each</h2>
            <p>
              These are your programs as you handed them in, without the edits below. Each follows
              its own handout, so in objects only a row wins.
            </p>
            <Game />
            <h2>2. Your code, side by side</h2>
            <CodeColumns />
            <h2>3. Make four corners win</h2>
            <Exercise />
            <h2>4. Questions</h2>
            <Questions />
          </>
        )}
      </main>
      <Dialog />
    </>
  );
}

const root = document.getElementById("app") ?? document.body;
void openPlace(kept, root).then(() => {
  root.replaceChildren();
  render(<App />, root);
});

import { render, type VNode } from "preact";
import { Dialog } from "../storage/dialog.tsx";
import { openPlace } from "../storage/place.tsx";
import { checkAfterEachPause } from "./state/checking.ts";
import { kept } from "./state/files.ts";
import { endReplayOnEdit } from "./state/replaying.ts";
import { workerUrl } from "./state/workers.ts";

/** Opens the student's work, and draws the page. `upgrade` runs between the two. */
export async function start(page: VNode, upgrade?: () => Promise<void>): Promise<void> {
  const root = document.getElementById("app") ?? document.body;
  // The grader takes longest to start, so it begins before the page is drawn.
  await Promise.all([openPlace(kept, root), workerUrl]);
  await upgrade?.();
  checkAfterEachPause();
  endReplayOnEdit();
  root.replaceChildren();
  render(
    <>
      {page}
      <Dialog />
    </>,
    root,
  );
}

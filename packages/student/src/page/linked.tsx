import type { Place } from "@bingo-kit/sandbox";
import type { VNode } from "preact";
import { openFile } from "./state/view.ts";

const MAX_LINKS = 6;

/** A message, and a link to each line that it is about. */
export function Linked({ text, places = [] }: { text: string; places?: readonly Place[] }): VNode {
  const byName = new Map(places.map((place) => [`${place.path}:${place.line}`, place]));
  return (
    <>
      {text}
      {byName.size > 0 && (
        <span class="places">
          Go to
          {Array.from(byName, ([name, { path, line }]) => (
            <button class="link" onClick={() => (openFile.value = { path, line })}>
              {name}
            </button>
          )).slice(0, MAX_LINKS)}
        </span>
      )}
    </>
  );
}

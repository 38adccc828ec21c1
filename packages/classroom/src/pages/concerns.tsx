import type { VNode } from "preact";
import { describeConcern, waits, type Concern } from "../concerns/concern.ts";

/** For the instructor and the markers. A student's page never shows these. */
export function Concerns({ concerns }: { concerns: readonly Concern[] }): VNode {
  return (
    <>
      {concerns.map((concern) => (
        <p class="notice">
          <strong>{waits(concern) ? "Waiting:" : "Worth a look:"}</strong>{" "}
          {describeConcern(concern)}
        </p>
      ))}
    </>
  );
}

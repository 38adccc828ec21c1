// Data that a page carries for its script.
import type { VNode } from "preact";

/** With every < escaped, no text can close the element. */
export function Embedded({ id, value }: { id: string; value: unknown }): VNode {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return <script type="application/json" id={id} dangerouslySetInnerHTML={{ __html: json }} />;
}

export function readEmbedded(id: string): unknown {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

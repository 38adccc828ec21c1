// A lecturer hides a part of the page, asks the class for it, and then reveals it.
import type { VNode } from "preact";
import type { ChangeSetup, Setup } from "../game/setup.ts";

type Part = "conditions" | "sums" | "numbers";

export interface Hiding {
  isHidden: (part: Part) => boolean;
  buttonFor: (part: Part) => VNode;
}

export function hidingIn({ hide, step }: Setup, change: ChangeSetup): Hiding {
  const hidden = hide.split(",").filter(Boolean);
  const isHidden = (part: Part): boolean => hidden.includes(part);
  const toggle = (part: Part): void => {
    const next = isHidden(part) ? hidden.filter((other) => other !== part) : [...hidden, part];
    change({ hide: next.join(), step });
  };
  const buttonFor = (part: Part): VNode => (
    <button class="link" onClick={() => toggle(part)}>
      {isHidden(part) ? "Reveal" : "Hide"} {part}
    </button>
  );
  return { isHidden, buttonFor };
}

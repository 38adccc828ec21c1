// One check's result, as every page shows it.
import { describeHelp, type CheckResult } from "@bingo-kit/assignment";
import type { ComponentChildren, VNode } from "preact";

const SIGNS: Record<CheckResult["status"], string> = {
  passed: "✓",
  failed: "✗",
  blocked: "–",
  error: "!",
};

type Line = Pick<CheckResult, "status" | "title" | "points" | "maxPoints"> &
  Partial<Pick<CheckResult, "hidden" | "voided" | "helpedBy">>;

export function ScoreLine({
  status,
  title,
  hidden,
  voided,
  helpedBy,
  points,
  maxPoints,
}: Line): VNode {
  return (
    <span class={`score-line ${status}`}>
      <span class="sign" role="img" aria-label={status}>
        {SIGNS[status]}
      </span>
      <span>
        {title} {hidden && <span class="quiet">(hidden)</span>}
        {voided && <span class="quiet"> (void: everyone gets these points)</span>}
        {helpedBy && <span class="quiet"> ({describeHelp(helpedBy)})</span>}
      </span>
      <span>
        {points}/{maxPoints}
      </span>
    </span>
  );
}

export function FailureMessage(text: Record<"message" | "hint", ComponentChildren>): VNode {
  return (
    <div class="failure">
      {text.message && <pre>{text.message}</pre>}
      {text.hint && <p class="hint">{text.hint}</p>}
    </div>
  );
}

// Records the call of a question, and finds the step that decides its answer.
import type { Observer, SourceFile } from "@bingo-kit/sandbox";
import type ts from "typescript";
import { recordCase } from "../trace/record.ts";
import type { Trace } from "../trace/trace.ts";
import type { Span, ValueQuestion } from "./question.ts";
import { spanOf } from "./units.ts";

export interface QuestionTrace {
  trace: Trace;
  decidingStep: number;
}

/** The student's own files already have the question's change in them. */
export async function recordQuestion(
  { call, probe, change }: ValueQuestion,
  files: Record<"own" | "given", readonly SourceFile[]>,
  onProgress: Observer["onProgress"],
): Promise<QuestionTrace> {
  const spans = probe.spans.map((span) => afterChange(span, change));
  const isWatched = (node: ts.Node): boolean => {
    const { path, start, end } = spanOf(node);
    return spans.some((span) => span.path === path && span.start === start && span.end === end);
  };
  const code = `${call.setup}\nexport const result = ${call.call};\n`;
  const trace = await recordCase(
    { code, silentCode: code, firstSeed: [1, []], files: call.files ?? {}, typed: [] },
    { ...files, isWatched },
    onProgress,
  );
  const watchedAt = trace.watchedAt.filter((step) => step >= trace.callAt);
  const lastInside = trace.steps.findLastIndex(({ depth }) => depth > 0);
  return { trace, decidingStep: watchedAt.at(probe.time ? probe.time - 1 : -1) ?? lastInside };
}

function afterChange(span: Span, change: ValueQuestion["change"]): Span {
  if (change?.path !== span.path || span.start < change.end) return span;
  const growth = change.text.length - (change.end - change.start);
  return { path: span.path, start: span.start + growth, end: span.end + growth };
}

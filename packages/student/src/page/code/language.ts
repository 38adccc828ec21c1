// Errors, completion and types on hover, for one file in the editor.
import {
  autocompletion,
  type CompletionContext,
  type CompletionResult,
} from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";
import { linter, lintGutter, type Diagnostic } from "@codemirror/lint";
import type { EditorState, Extension } from "@codemirror/state";
import { hoverTooltip, type EditorView, type Tooltip } from "@codemirror/view";
import type { Remote } from "comlink";
import { firstCheck } from "../state/checking.ts";
import { allFiles, givenFiles, usedFiles } from "../state/files.ts";
import { newToolWorker } from "../state/workers.ts";
import type { Tools } from "../worker/tools.ts";

/** Enter after one of these begins a new line, and takes no completion. */
const ENDS_A_LINE = /^(else|do|try|finally|return|break|continue|true|false)$/;
/** CodeMirror's word for each kind of TypeScript's that it knows by another. */
const ICONS: Record<string, string | undefined> = {
  let: "variable",
  var: "variable",
  parameter: "variable",
  const: "constant",
  alias: "class",
};

const worker = newToolWorker();

export function typescript(path: string): Extension {
  return [
    javascript({ typescript: true }),
    path in allFiles.peek()
      ? [
          linter(({ state }) => diagnose(state, path), { delay: 500 }),
          lintGutter(),
          autocompletion({ override: [(context) => complete(context, path)] }),
          hoverTooltip((_, position) => describe(position, path)),
        ]
      : [],
  ];
}

/** Types can loop too, and then the editor's help goes missing once. */
function ask<Result>(
  question: (tools: Remote<Tools>) => Promise<Result>,
): Promise<Result | undefined> {
  return worker.ask(question).catch(() => undefined);
}

async function diagnose({ doc }: EditorState, path: string): Promise<Diagnostic[]> {
  // On a small machine, a second compiler starting up would delay the first report.
  await firstCheck;
  const own = { ...usedFiles.value, ...(path in givenFiles ? {} : { [path]: doc.toString() }) };
  const problems = await ask((tools) => tools.problemsIn(own, givenFiles, path));
  return (problems ?? []).map(({ line, message, write }) => {
    const { to, text } = doc.line(Math.min(line, doc.lines));
    const apply = (view: EditorView, start: number, end: number): void =>
      view.dispatch({ changes: { from: start, to: end, insert: write } });
    return {
      from: to - text.trimStart().length,
      to,
      severity: "error",
      message,
      actions: write && !(path in givenFiles) ? [{ name: `Write: ${write}`, apply }] : [],
    };
  });
}

async function complete(
  context: CompletionContext,
  path: string,
): Promise<CompletionResult | null> {
  const word = context.matchBefore(/[\w#]*/);
  const isWanted = context.explicit || context.matchBefore(/[a-z_#]\w*|\D\./i);
  if (!word || !isWanted || /^\d/.test(word.text) || ENDS_A_LINE.test(word.text)) return null;
  const entries = await ask((tools) => tools.completionsAt(allFiles.value, path, context.pos));
  const options = (entries ?? []).map(({ name, kind, sortText }) => ({
    label: name,
    type: ICONS[kind] ?? kind,
    // TypeScript gives the student's own names the lowest numbers.
    boost: -(parseInt(sortText) || 99),
  }));
  return {
    from: word.from,
    options,
    validFor: (text) => /^[\w#]*$/.test(text) && !ENDS_A_LINE.test(text),
  };
}

async function describe(position: number, path: string): Promise<Tooltip | null> {
  const info = await ask((tools) => tools.typeAt(allFiles.value, path, position));
  if (!info) return null;
  const dom = document.createElement("div");
  dom.className = "type-info";
  dom.append(Object.assign(document.createElement("code"), { textContent: info.type }));
  if (info.comment) dom.append(`\n${info.comment}`);
  return { pos: info.start, end: info.start + info.length, above: true, create: () => ({ dom }) };
}

import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { Annotation, EditorState, Prec, Transaction, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import { diffLines } from "diff";
import type { Ref, VNode } from "preact";
import { useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import { theme } from "./editor-theme.ts";

export { theme };

interface Props {
  /** Names the file. Each keeps its own cursor and undo history. */
  label: string;
  text: string;
  /** The line to open on. */
  line?: number;
  onChange: (text: string) => void;
  /** Called once for each file. By default it is plain TypeScript. */
  extensions?: () => Extension;
  viewRef?: Ref<EditorView | undefined>;
}

const fromElsewhere = Annotation.define();

const keys = Prec.highest(
  EditorView.domEventHandlers({
    keydown({ key, ctrlKey, metaKey, altKey }, view) {
      // On Windows, Ctrl and Alt together type these on many keyboards. CodeMirror would fold the code.
      const isSign = ctrlKey && altKey && "[]\\{}|".includes(key) && !view.state.readOnly;
      if (isSign) view.dispatch(view.state.replaceSelection(key), { userEvent: "input.type" });
      // Work is saved as it is typed, and the browser would offer to save the page.
      return isSign || ((ctrlKey || metaKey) && !altKey && key === "s");
    },
  }),
);

export function CodeEditor({ label, text, line = 1, onChange, extensions, viewRef }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const states = useRef(new Map<string, EditorState>());
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: parent.current ?? undefined });
    return () => view.current?.destroy();
  }, []);
  useImperativeHandle(viewRef ?? null, () => view.current, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return undefined;
    const known = states.current.get(label);
    editor.setState(
      known ??
        EditorState.create({
          doc: text,
          extensions: [
            basicSetup,
            theme,
            keys,
            keymap.of([indentWithTab]),
            EditorView.lineWrapping,
            extensions?.() ?? javascript({ typescript: true }),
            EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
            EditorView.updateListener.of(({ docChanged, transactions, state }) => {
              if (docChanged && !transactions.some((one) => one.annotation(fromElsewhere)))
                latest.current.onChange(state.doc.toString());
            }),
          ],
        }),
    );
    if (!known)
      editor.dispatch({
        selection: { anchor: editor.state.doc.line(Math.min(line, editor.state.doc.lines)).from },
      });
    // Only the editor scrolls, and not the page around it.
    editor.scrollDOM.scrollTop = Math.max(
      editor.lineBlockAt(editor.state.selection.main.head).top - 80,
      0,
    );
    return () => void states.current.set(label, editor.state);
  }, [label]);

  // A later effect could find newer typing in the editor, and undo it.
  useLayoutEffect(() => view.current && show(view.current, latest.current.text), [label, text]);
  return <div class="editor" ref={parent} />;
}

/** Changes only the lines that differ, so that the cursor stays and the rest can still be undone. */
function show(view: EditorView, text: string): void {
  let from = 0;
  const changes = diffLines(view.state.doc.toString(), view.state.toText(text).toString()).flatMap(
    ({ value, added, removed }) => {
      if (added) return { from, insert: value };
      from += value.length;
      return removed ? { from: from - value.length, to: from } : [];
    },
  );
  if (changes.length > 0)
    view.dispatch({
      changes,
      annotations: [fromElsewhere.of(true), Transaction.addToHistory.of(false)],
    });
}

import { indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { theme } from "./editor-theme.ts";

export { theme };

interface Props {
  label: string;
  text: string;
  /** The line to open on. */
  line?: number;
  onChange: (text: string) => void;
}

/** A plain editor for one file. Give it a `key`, so that another file begins a new history. */
export function CodeEditor({ label, text, line = 1, onChange }: Props): VNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const latest = useRef({ text, onChange });
  latest.current = { text, onChange };

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current ?? undefined,
      doc: text,
      extensions: [
        basicSetup,
        theme,
        keymap.of([indentWithTab]),
        javascript({ typescript: true }),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== latest.current.text)
            latest.current.onChange(state.doc.toString());
        }),
      ],
    });
    const { from: anchor } = editor.state.doc.line(Math.min(line, editor.state.doc.lines));
    // Only the editor scrolls, and not the page around it.
    editor.dispatch({ selection: { anchor } });
    editor.scrollDOM.scrollTop = Math.max(editor.lineBlockAt(anchor).top - 80, 0);
    view.current = editor;
    return () => editor.destroy();
  }, []);

  // A later effect could find newer typing in the editor, and undo it.
  useLayoutEffect(() => {
    const shown = view.current?.state.doc;
    const insert = latest.current.text;
    if (shown && shown.toString() !== insert)
      view.current?.dispatch({ changes: { from: 0, to: shown.length, insert } });
  }, [text]);
  return <div class="editor" ref={parent} />;
}

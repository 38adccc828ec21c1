// Leads the eye to one line of the editor.
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

export const stepMark = new Compartment();

export function goToLine(view: EditorView, line: number): void {
  const { doc } = view.state;
  const { to, text } = doc.line(Math.min(line, doc.lines));
  const anchor = to - text.trimStart().length;
  view.dispatch({
    selection: { anchor },
    effects: EditorView.scrollIntoView(anchor, { y: "center" }),
  });
  view.focus();
}

export function markStep(view: EditorView, line: number | undefined): void {
  const { doc } = view.state;
  if (line === undefined || line > doc.lines)
    return view.dispatch({ effects: stepMark.reconfigure([]) });
  const { from } = doc.line(line);
  const mark = Decoration.set(Decoration.line({ class: "current-step" }).range(from));
  view.dispatch({
    effects: [
      stepMark.reconfigure(EditorView.decorations.of(mark)),
      EditorView.scrollIntoView(from, { yMargin: 80 }),
    ],
  });
}

// Leads the eye to one line of the editor.
import { Compartment, EditorSelection } from "@codemirror/state";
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
  view.dom.scrollIntoView({ block: "nearest" });
}

export function markStep(view: EditorView, line: number | undefined): void {
  const { doc } = view.state;
  if (line === undefined || line > doc.lines)
    return view.dispatch({ effects: stepMark.reconfigure([]) });
  const { from, to } = doc.line(line);
  const mark = Decoration.set(Decoration.line({ class: "current-step" }).range(from));
  // A margin that does not fit would push the line itself out of a low editor.
  const yMargin = Math.min(80, view.scrollDOM.clientHeight / 4);
  view.dispatch({
    effects: [
      stepMark.reconfigure(EditorView.decorations.of(mark)),
      EditorView.scrollIntoView(EditorSelection.range(to, from), { yMargin }),
    ],
  });
}

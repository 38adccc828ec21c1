// One CodeMirror view, which shows one file at a time and keeps each file's undo history.
import { indentWithTab } from "@codemirror/commands";
import { Compartment, EditorState } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { theme } from "@bingo-kit/pages/code-editor";
import { basicSetup } from "codemirror";
import { kept, ownFiles } from "../state/files.ts";
import { typescript } from "./language.ts";

const stepMark = new Compartment();

export class Editor {
  private readonly view: EditorView;
  private readonly states = new Map<string, EditorState>();
  private path = "";

  constructor(parent: HTMLElement) {
    this.view = new EditorView({ parent });
  }

  show(path: string, text: string): void {
    const { view, states } = this;
    if (path !== this.path) states.set(this.path, view.state);
    const known = path === this.path ? view.state : states.get(path);
    // Text from elsewhere begins a new history, or Undo would bring back work that was cleared.
    const state = known?.doc.eq(known.toText(text)) ? known : stateFor(path, text);
    if (state === view.state) return;
    this.path = path;
    view.setState(state);
    view.dispatch({ scrollIntoView: true });
  }

  goToLine(line: number): void {
    const { doc } = this.view.state;
    const { to, text } = doc.line(Math.min(line, doc.lines));
    const anchor = to - text.trimStart().length;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  markStep(line: number | undefined): void {
    const { doc } = this.view.state;
    if (line === undefined || line > doc.lines)
      return this.view.dispatch({ effects: stepMark.reconfigure([]) });
    const { from } = doc.line(line);
    const mark = Decoration.set(Decoration.line({ class: "current-step" }).range(from));
    const effects = [
      stepMark.reconfigure(EditorView.decorations.of(mark)),
      EditorView.scrollIntoView(from, { yMargin: 160 }),
    ];
    this.view.dispatch({ effects });
  }
}

function stateFor(path: string, doc: string): EditorState {
  const isOwn = path in ownFiles.peek();
  return EditorState.create({
    doc,
    extensions: [
      basicSetup,
      theme,
      keymap.of([indentWithTab]),
      stepMark.of([]),
      path.endsWith(".ts") ? typescript(path) : [],
      EditorView.lineWrapping,
      EditorState.readOnly.of(!isOwn),
      EditorView.contentAttributes.of({
        "aria-label": path,
        "aria-describedby": "editor-help",
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) kept.write({ [path]: state.doc.toString() });
      }),
    ],
  });
}

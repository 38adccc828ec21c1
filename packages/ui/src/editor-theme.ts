// The editor's look. Its colours are the page's, so it follows light and dark with no script.
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: [tags.string, tags.regexp], color: "var(--good)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--literal)" },
  { tag: [tags.typeName, tags.className], color: "var(--accent)" },
  { tag: tags.comment, color: "var(--quiet)" },
]);

const panel = { background: "var(--panel)", color: "inherit", borderColor: "var(--line)" };

export const theme = [
  syntaxHighlighting(colours),
  EditorView.theme({
    "&": { height: "100%", fontSize: "0.85rem" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "var(--code)", lineHeight: "1.55" },
    ".cm-gutters": { background: "Canvas", color: "var(--quiet)", border: "none" },
    ".cm-cursor": { borderColor: "CanvasText" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "none" },
    "&.cm-focused .cm-activeLine": { background: "#8881" },
    "&.cm-editor .cm-scroller .cm-selectionLayer .cm-selectionBackground": {
      background: "#4d90fe44",
    },
    "&.cm-editor .cm-line.current-step": { background: "var(--changed)" },
    ".cm-panels, .cm-tooltip": panel,
    ".cm-tooltip": { maxWidth: "34rem", borderRadius: "4px" },
    ".cm-button, .cm-textfield, .cm-foldPlaceholder": { ...panel, backgroundImage: "none" },
    ".cm-diagnosticAction": { display: "block", margin: "0.4rem 0 0", textAlign: "left" },
    ".type-info": { padding: "0.3rem 0.5rem", whiteSpace: "pre-wrap" },
  }),
];

import { expect, it } from "vitest";
import { changesIn } from "./changes.ts";

const list = (...items) => ({ kind: "list", label: "", entries: Object.entries(items) });
const card = (marks) => ({ kind: "object", label: "Card", entries: [["marks", marks]] });

it.for([
  ["nothing", list("1"), list("1"), []],
  ["a new variable", undefined, "0", [{ name: "x", value: "0" }]],
  ["a new list", undefined, list("1", "2"), [{ name: "x" }]],
  ["a list that grew", list("1"), list("1", "2"), [{ name: "x[1]", value: "2" }]],
  ["a list that shrank", list("1", "2"), list("1"), [{ name: "x" }]],
  [
    "one cell, deep down",
    list(card(list("false", "false"))),
    list(card(list("false", "true"))),
    [{ name: "x[0].marks[1]", value: "true" }],
  ],
])("names the change: %s", ([, before, after, changes]) => {
  expect(changesIn("x", before, after)).toEqual(changes);
});

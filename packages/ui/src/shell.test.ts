import { h } from "preact";
import { expect, it } from "vitest";
import { Embedded } from "./embedded.tsx";
import { renderPage } from "./shell.tsx";

const MARKUP = "</script><b>bold</b>";

it("keeps a page's title and text as text", () => {
  const page = renderPage({ title: MARKUP, style: "" }, MARKUP);
  expect(page).not.toContain("<b>");
  expect(page.match(/&lt;b>bold/g)).toHaveLength(2);
});

it("embeds data whole, though it holds the end of a script", () => {
  const page = renderPage({ title: "", style: "" }, h(Embedded, { id: "data", value: [MARKUP] }));
  const [, json] = /id="data">(.*?)<\/script>/.exec(page);
  expect(JSON.parse(json)).toEqual([MARKUP]);
});

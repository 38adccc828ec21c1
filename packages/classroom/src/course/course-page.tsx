import { readBuilt } from "@bingo-kit/basics/node";
import { Embedded, renderPage } from "@bingo-kit/ui";
import { pageStyle } from "../pages/page.ts";
import type { Overview } from "./page/overview.ts";

export function coursePage(overview: Overview): string {
  return renderPage(
    { title: overview.name, style: pageStyle(), script: readBuilt("classroom", "course.js") },
    <main>
      <h1>{overview.name}</h1>
      <div id="course">
        <noscript>This page needs JavaScript. course.json has the same totals.</noscript>
      </div>
      <Embedded id="overview" value={overview} />
    </main>,
  );
}

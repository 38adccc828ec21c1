import { readFileSync } from "node:fs";
import { packageFile } from "@bingo-kit/files";
import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Comparison } from "../comparison.ts";
import { describeAgreement, tableOf } from "../table.ts";
import type { Listing } from "./build-listings.ts";
import { CHANGE_COSTS } from "./change-costs.ts";

const TITLE = "One game, three designs";

function built(name: string): string {
  return readFileSync(packageFile(`compare/dist/${name}`), "utf8");
}

/** One page that needs no other file. */
export function comparisonPage(comparison: Comparison, withSource: boolean): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>{TITLE}</title>
        <style dangerouslySetInnerHTML={{ __html: built("style.css") }} />
      </head>
      <body>
        <main data-comparison={JSON.stringify(comparison)}>
          <h1>{TITLE}</h1>
          <div id="game">
            <noscript>The game and the plot need JavaScript.</noscript>
          </div>
          <h2>The code</h2>
          {withSource ? (
            <Listings />
          ) : (
            <p>
              The listings are left out. This page still carries the designs' code, minified, in
              order to run them, and a determined reader can dig it out.
            </p>
          )}
          <h2>What change costs</h2>
          <ChangeCosts />
          <h2>Measured</h2>
          <p>
            {describeAgreement(comparison)} Speed and memory are from the machine that made this
            page.
          </p>
          <div class="pair">
            <Table rows={tableOf(comparison)} />
            <figure>
              <div id="plot" />
              <figcaption>
                Calls until one card wins. The bars are the games played, and the line is the exact
                chance.
              </figcaption>
            </figure>
          </div>
        </main>
        <script dangerouslySetInnerHTML={{ __html: built("browser.js") }} />
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

function Listings(): VNode {
  const listings = JSON.parse(built("listings.json")) as Listing[];
  return (
    <>
      {listings.map(({ job, columns }) => (
        <section>
          <h3>{job}</h3>
          <div class="designs">
            {columns.map(({ design, file, html }) => (
              <figure class="listing">
                <figcaption>
                  <strong>{design}</strong> {file}
                </figcaption>
                <div dangerouslySetInnerHTML={{ __html: html }} />
              </figure>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

function ChangeCosts(): VNode {
  return (
    <>
      {Object.entries(CHANGE_COSTS).map(([change, costs]) => (
        <section>
          <h3>{change}</h3>
          <div class="designs">
            {Object.entries(costs).map(([design, cost]) => (
              <p class="panel">
                <strong>{design}:</strong> {cost}
              </p>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

function Table({ rows: [header, ...rows] }: { rows: string[][] }): VNode {
  return (
    <table class="figures">
      <tr>
        {header.map((title) => (
          <th scope="col">{title}</th>
        ))}
      </tr>
      {rows.map(([label, ...cells]) => (
        <tr>
          <th scope="row">{label}</th>
          {cells.map((cell) => (
            <td>{cell}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

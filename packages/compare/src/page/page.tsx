import { readBuilt } from "@bingo-kit/basics/node";
import { Embedded, renderPage, describeSize, Diff } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { CHANGE_IDS, CHANGES, patchesFor } from "../changes.ts";
import type { Comparison } from "../comparison.ts";
import { describeAgreement, tableOf } from "../table.ts";
import type { Listing } from "./build-listings.ts";

const TITLE = "One game, three designs";

/** One page that needs no other file. */
export function comparisonPage(comparison: Comparison, withSource: boolean): string {
  return renderPage(
    {
      title: TITLE,
      style: readBuilt("compare", "style.css"),
      script: readBuilt("compare", "browser.js"),
    },
    <main>
      <h1>{TITLE}</h1>
      <div id="game">
        <noscript>The game and the plot need JavaScript.</noscript>
      </div>
      <h2>The code</h2>
      {withSource ? (
        <Listings />
      ) : (
        <p>
          The listings are left out. This page still carries the designs' code, minified, in order
          to run them, and a determined reader can dig it out.
        </p>
      )}
      <h2>What change costs</h2>
      <p>
        Lines added and removed, with any in the rules that all three share. Each change is tested.
      </p>
      <ChangeCosts comparison={comparison} withSource={withSource} />
      <h2>Measured</h2>
      <p>
        {describeAgreement(comparison)} Speed and memory are from the machine that made this page.
      </p>
      <div class="designs">
        <Table rows={tableOf(comparison)} />
        <figure>
          <div id="plot" />
          <figcaption>
            Calls until one card wins. The bars are the games played, and the line is the exact
            chance.
          </figcaption>
        </figure>
      </div>
      <Embedded id="comparison" value={comparison} />
    </main>,
  );
}

function Listings(): VNode {
  const listings = JSON.parse(readBuilt("compare", "listings.json")) as Listing[];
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

function ChangeCosts({
  comparison,
  withSource,
}: {
  comparison: Comparison;
  withSource: boolean;
}): VNode {
  return (
    <>
      {CHANGE_IDS.map((change) => (
        <section>
          <h3>{CHANGES[change]}</h3>
          <div class="designs">
            {comparison.designs.map(
              ({ id, changes: { [change]: size } }) =>
                size && (
                  <figure class="change">
                    <figcaption>
                      <strong>{id}</strong> {describeSize(size)}
                    </figcaption>
                    {withSource && patchesFor(change, id).map((patch) => <Diff patch={patch} />)}
                  </figure>
                ),
            )}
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

// The entry point of the page's script.
import { exactOdds, RULES } from "@bingo-kit/core";
import { readEmbedded } from "@bingo-kit/ui";
import { line, plot, rectY, ruleY } from "@observablehq/plot";
import { render } from "preact";
import type { Comparison } from "../comparison.ts";
import { LiveGame } from "./live-game.tsx";

const comparison = readEmbedded("comparison") as Comparison;

function drawPlot(place: HTMLElement): void {
  const { games, wonAt, rules } = comparison;
  const { within } = exactOdds(RULES[rules]);
  const points = wonAt.map((count, calls) => ({
    calls,
    played: count / games,
    exact: calls === 0 ? 0 : within[calls] - within[calls - 1],
  }));
  const offsetBy =
    (offset: number) =>
    ({ calls }: { calls: number }): number =>
      calls + offset;

  place.replaceChildren(
    plot({
      width: place.clientWidth,
      height: 320,
      marginTop: 30,
      marginBottom: 45,
      style: { fontSize: "14px" },
      ariaLabel: "The share of games won at each number of calls, with the exact chance",
      x: { label: "Calls" },
      y: { label: "Games won (%)", percent: true, grid: true },
      marks: [
        rectY(points, { x1: offsetBy(-0.4), x2: offsetBy(0.4), y: "played", fill: "var(--bar)" }),
        line(points, { x: "calls", y: "exact", strokeWidth: 2.5 }),
        ruleY([0]),
      ],
    }),
  );
}

const [gamePlace, plotPlace] = ["game", "plot"].map((id) => document.getElementById(id));
if (gamePlace && plotPlace) {
  render(<LiveGame firstSeed={comparison.seed} />, gamePlace);
  drawPlot(plotPlace);
  window.addEventListener("resize", () => drawPlot(plotPlace));
}

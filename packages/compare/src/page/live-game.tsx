import { cellsOf, describeLine, playToFirstWin, RULES, type RulesName } from "@bingo-kit/core";
import type { VNode } from "preact";
import { aloneWith } from "../deal.ts";
import { DESIGNS } from "../designs.ts";
import { Board, Controls, gameOf, useSetup } from "../game/index.ts";
import { hidingIn } from "./hiding.tsx";
import { StateView } from "./state-views.tsx";

/** Each step plays the game again from the start, so going back needs no help from a design. */
export function LiveGame({ firstSeed }: { firstSeed: number }): VNode {
  const [setup, change] = useSetup(firstSeed);
  const rules = RULES[setup.rules];
  const { card, balls } = gameOf(setup);
  const hiding = hidingIn(setup, change);
  const whole = playToFirstWin(DESIGNS[0].createGame(rules, aloneWith(card)), balls);

  return (
    <>
      <Controls
        setup={setup}
        change={change}
        winsAt={whole.wins.length > 0 ? [whole.calls.length] : []}
        last={whole.calls.length}
      >
        <label>
          Rules{" "}
          <select
            autocomplete="off"
            value={setup.rules}
            onChange={(event) => change({ rules: event.currentTarget.value as RulesName })}
          >
            {Object.keys(RULES).map((name) => (
              <option>{name}</option>
            ))}
          </select>
        </label>
      </Controls>
      <div class="designs">
        {DESIGNS.map((design) => {
          const game = design.createGame(rules, aloneWith(card));
          const { calls, wins } = playToFirstWin(game, balls.slice(0, setup.step));
          const lines = wins.flatMap((win) => win.lines);
          const spotlight = { card, ball: calls.at(-1), winning: lines.flatMap(cellsOf) };
          return (
            <section class="panel" aria-label={design.id}>
              <div class="beside">
                <Board
                  spotlight={spotlight}
                  marks={game.marks(0, 0)}
                  freeCentre={rules.freeCentre}
                  hidesMarked={hiding.isHidden("numbers")}
                />
                <div>
                  <h2>{design.id}</h2>
                  <p class="verdict">
                    {lines.length > 0
                      ? `★ Wins on the ${lines.map(describeLine).join(" and the ")}`
                      : "No win yet"}
                  </p>
                  <p class="quiet">Can win: {rules.lines.join(", ")}</p>
                </div>
              </div>
              <StateView
                design={design.id}
                state={game.state}
                rules={rules}
                spotlight={spotlight}
                calls={calls}
                hiding={hiding}
              />
            </section>
          );
        })}
      </div>
    </>
  );
}

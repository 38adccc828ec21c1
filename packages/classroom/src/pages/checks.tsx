import type { Report } from "@bingo-kit/judge";
import { Failure, ScoreLine } from "@bingo-kit/pages";
import type { VNode } from "preact";

export function Checks({ report, taskTitles }: { report: Report; taskTitles: string[] }): VNode {
  return (
    <div>
      {report.checks
        .filter(({ syntaxError }) => syntaxError)
        .map(({ message }) => (
          <pre class="notice">{message}</pre>
        ))}
      {report.notes.map((note) => (
        <p class="quiet">Note: {note}</p>
      ))}
      {taskTitles.map((title, index) => (
        <section>
          <h3>
            Task {index + 1}: {title}
          </h3>
          {report.checks
            .filter(({ task }) => task === index + 1)
            .map((check) => (
              <div class={`check ${check.status}`}>
                <ScoreLine {...check} />
                <Failure message={!check.syntaxError && check.message} hint={check.hint} />
              </div>
            ))}
        </section>
      ))}
    </div>
  );
}

// The quiz on paper. The grader chooses questions by these sizes, so change the two together.
import type { Question } from "@bingo-kit/coach";
import { renderPage, QuestionCode } from "@bingo-kit/ui";
import { labelOf } from "../results.ts";

interface Sheet {
  id: string;
  name: string;
  questions: Question[];
}

const STYLE = `
@page { margin: 10mm }
body { margin: 0 auto; max-width: 190mm; font: 9pt/11pt sans-serif; color: #000; background: #fff }
h1, h2 { margin: 0; font-size: 11pt }
p { margin: 2pt 0 }
pre { margin: 0; font: 7.4pt/8.8pt "DejaVu Sans Mono", Consolas, Menlo, monospace; white-space: pre-wrap; overflow-wrap: anywhere }
.question-code span { display: block; padding-left: 8ch; text-indent: -8ch }
.side { break-after: page; margin-bottom: 12pt }
.question { display: grid; grid-template-columns: 61% 39%; padding: 4pt 0; border-top: 1px solid; break-inside: avoid }
.asked { padding-left: 4pt; border-left: 1px solid }
.answer { height: 26pt; font-weight: bold }
.key { padding: 3pt 0; border-top: 1px solid; break-inside: avoid }
.key ol { margin: 0 }`;

/** Each student gets two sides, even if the second is empty, so that no paper is shared. */
export function sheetsPage(title: string, sheets: readonly Sheet[]): string {
  return renderPage(
    { title, style: STYLE },
    sheets.flatMap((sheet) =>
      [0, 2].map((first) => (
        <section class="side">
          <h2>
            {labelOf(sheet)}. {title}, side {first / 2 + 1} of 2
          </h2>
          <p>
            This is your own code, without its comments. Of a long function, only the part with the
            change is printed. A function that is not printed does what the handout says.
          </p>
          {sheet.questions.slice(first, first + 2).map(({ code, text }, at) => (
            <div class="question">
              {code.length > 0 ? <QuestionCode code={code} /> : <p>Use the code above.</p>}
              <div class="asked">
                <pre>{`Question ${first + at + 1}\n${text}`}</pre>
                <p class="answer">Answer:</p>
              </div>
            </div>
          ))}
        </section>
      )),
    ),
  );
}

export function keyPage(title: string, sheets: readonly Sheet[]): string {
  return renderPage(
    { title: `${title}, key`, style: STYLE },
    <>
      <h1>{title}, key</h1>
      <p>For a changed line, the key gives what the student wrote. Any mend that works is right.</p>
      {sheets.map((sheet) => (
        <section class="key">
          <h2>{labelOf(sheet)}</h2>
          <ol>
            {sheet.questions.map(({ answer }) => (
              <li>
                <pre>{answer}</pre>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>,
  );
}

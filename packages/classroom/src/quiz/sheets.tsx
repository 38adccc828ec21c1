// The quiz on paper.
import { plural } from "@bingo-kit/basics";
import { readBuilt } from "@bingo-kit/basics/node";
import { QuestionCode, QuestionText, renderPage } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { labelOf } from "../results.ts";
import type { QuizSheet } from "./sitting.ts";

export const FULL_SHEET = 4;

/** Each suits any code, however little of it runs. */
const IN_PERSON = [
  "Choose a function that you wrote. Say what each of its variables holds, line by line, for an input that the marker gives.",
  "The marker points to one line. Say what would go wrong without it.",
  "Which task did you stop at? Say in plain words how you would do it.",
  "Write the first three lines of that task.",
];

export function sheetsPage(title: string, sheets: readonly QuizSheet[]): string {
  return renderPage(
    { title, style: style(), script: readBuilt("classroom", "paginate.js") },
    <>
      <noscript>
        Turn JavaScript on before you print, or two students may share a piece of paper.
      </noscript>
      {sheets.map((sheet) => (
        <Sheet title={title} sheet={sheet} />
      ))}
    </>,
  );
}

function style(): string {
  return readBuilt("classroom", "paper.css");
}

function headingOf(sheet: QuizSheet): string {
  return sheet.section ? `${sheet.section}: ${labelOf(sheet)}` : labelOf(sheet);
}

function Sheet({ title, sheet }: { title: string; sheet: QuizSheet }): VNode {
  const { questions, code } = sheet;
  const pairs = [0, 2].filter((first) => first < questions.length);
  const inPerson = IN_PERSON.slice(0, FULL_SHEET - questions.length);
  return (
    <section class="sheet">
      <h2>
        {headingOf(sheet)}. <span>{title}</span>
      </h2>
      {questions.length > 0 && (
        <p class="block">
          The code below is yours, without its comments. Answer for what it does, right or wrong. A
          function that is not printed does what the handout says.
        </p>
      )}
      {pairs.map((first) => (
        <div class="block pair">
          {questions.slice(first, first + 2).map(({ text }, at) => (
            <div class="question">
              <QuestionText text={text} />
              <p class="answer">Answer {first + at + 1}:</p>
            </div>
          ))}
        </div>
      ))}
      {inPerson.length > 0 && (
        <div class="block">
          <p>
            <b>Take this sheet to a marker, who will open your code and ask you in person:</b>
          </p>
          <ol start={questions.length + 1}>
            {inPerson.map((prompt) => (
              <li>{prompt}</li>
            ))}
          </ol>
        </div>
      )}
      <QuestionCode code={code} />
    </section>
  );
}

/** One row for each sheet, in the sheets' order. */
export function keyPage(title: string, sheets: readonly QuizSheet[]): string {
  const numbers = Array.from({ length: FULL_SHEET }, (_, at) => at + 1);
  const hasBugs = sheets.some(({ questions }) => questions.some(({ kind }) => kind === "bug"));
  return renderPage(
    { title: `${title}, key`, style: style() },
    <>
      <h1>
        {title}, key to {plural(sheets.length, "sheet")}
      </h1>
      <p>
        Type how many are right under <b>right</b> in marks.csv. Add any that you ask in person to{" "}
        <b>asked</b>. {hasBugs && "For a changed line, any mend that works is right."}
      </p>
      <table>
        <thead>
          <tr>
            <th>Student</th>
            {numbers.map((number) => (
              <th>{number}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sheets.map((sheet) => (
            <tr>
              <td>{headingOf(sheet)}</td>
              {numbers.map((number) => (
                <td class="key">{sheet.questions.at(number - 1)?.answer ?? <i>in person</i>}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>,
  );
}

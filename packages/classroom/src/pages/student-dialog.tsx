// One student's result, or a similar pair side by side.
import type { Files } from "@bingo-kit/assignment";
import { Listing, Modal, readEmbedded } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { sharedPassages } from "../similar/passages.ts";
import { Checks, Code, Concerns, labelOf, Moves, Total } from "./parts.ts";
import type { Details, TableData, TableRow } from "./report-data.ts";

interface Props {
  data: TableData;
  opened: TableRow[];
  source?: string;
  onClose: () => void;
}

export function StudentDialog({ data, opened, source, onClose }: Props): VNode {
  const details = opened.map(({ index }) => readEmbedded(`student-${index}`) as Details);
  const sides = [
    ...details.map(({ student, files }) => ({ source: labelOf(student), files })),
    ...data.knownWork.filter((known) => known.source === source),
  ];
  const title = sides.map((side) => side.source).join(" and ");
  return (
    <Modal label={title} onClose={onClose}>
      <form method="dialog">
        <h2>{title}</h2>
        <button>Close</button>
      </form>
      {sides.length > 1 ? (
        <Pair both={sides} starter={data.starter} />
      ) : (
        <Result {...details[0]} data={data} />
      )}
    </Modal>
  );
}

function Result({ student, files, fix, moves, data }: Details & { data: TableData }): VNode {
  const { report, comment, concerns, marking } = student;
  return (
    <div class="columns panes">
      <div>
        <Total student={student} maxTotal={data.maxTotal} />
        {marking && <p class="quiet">Marked by {marking.markers.join(", ")}</p>}
        <Concerns concerns={concerns} />
        {comment && <p class="notice">Comment: {comment}</p>}
        <Moves moves={moves} />
        {report && <Checks report={report} taskTitles={data.taskTitles} />}
      </div>
      <Code files={files} fix={fix} comments={marking?.comments} />
    </div>
  );
}

function Pair({ both, starter }: { both: TableData["knownWork"]; starter: Files }): VNode {
  return (
    <>
      <p>
        The passages that they share, the longest first. Look for the same comments, wording and
        names, which are stronger evidence than structure.
      </p>
      {sharedPassages(both[0].files, both[1].files, starter).map((passages) => (
        <div class="columns">
          {passages.map(({ path, firstLine, lastLine }, side) => (
            <section>
              <h3>
                {both[side].source}: {path}
              </h3>
              <Listing
                text={both[side].files[path]
                  .split("\n")
                  .slice(firstLine - 1, lastLine)
                  .join("\n")}
                first={firstLine}
              />
            </section>
          ))}
        </div>
      ))}
      <details>
        <summary>Both in full</summary>
        <div class="columns">
          {both.map(({ files }) => (
            <Code files={files} />
          ))}
        </div>
      </details>
    </>
  );
}

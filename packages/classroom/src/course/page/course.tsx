// Runs in course.html. The address holds the section, so that Back from a report returns to it.
import { plural } from "@bingo-kit/basics";
import { readEmbedded } from "@bingo-kit/ui";
import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { whoNeedsHelp } from "./needs-help.ts";
import type { Overview } from "./overview.ts";
import { Students } from "./students.tsx";
import { Weeks } from "./weeks.tsx";

const { weeks, rows: everyone } = readEmbedded("overview") as Overview;
const sections = [...new Set(everyone.flatMap(({ section }) => section ?? []))].sort(
  new Intl.Collator(undefined, { numeric: true }).compare,
);

function sectionInAddress(): string {
  const section = new URLSearchParams(location.hash.slice(1)).get("section") ?? "";
  return sections.includes(section) ? section : "";
}

function Course(): VNode {
  const [section, setSection] = useState(sectionInAddress);
  const choose = (chosen: string): void => {
    history.replaceState(null, "", `#${new URLSearchParams({ section: chosen }).toString()}`);
    setSection(chosen);
  };
  const rows = everyone.filter((row) => section === "" || row.section === section);
  const inNeed = whoNeedsHelp(rows, weeks);
  return (
    <>
      <p>
        {sections.length > 0 && (
          <select
            aria-label="Section"
            value={section}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            <option value="">All sections</option>
            {sections.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        )}{" "}
        <span role="status">{plural(rows.length, "student")}.</span> This page holds everyone's
        grades, so keep it from students.
      </p>
      <h2>Who needs help ({inNeed.length})</h2>
      {inNeed.length > 0 ? (
        <Students weeks={weeks} students={inNeed} />
      ) : (
        <p>
          Nobody has missed work, fallen steeply, made one mistake twice or done badly in a quiz.
        </p>
      )}
      <Weeks weeks={weeks} rows={rows} />
      <h2>All students</h2>
      <Students weeks={weeks} students={rows.map((row) => ({ row }))} />
    </>
  );
}

render(<Course />, document.getElementById("course") ?? document.body);

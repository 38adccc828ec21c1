// Runs in report.html: follows the address with the table of students and the dialog.
import { readEmbedded } from "@bingo-kit/ui";
import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { linkTo, type TableData, type View } from "./report-data.ts";
import { StudentDialog } from "./student-dialog.tsx";
import { StudentTable } from "./student-table.tsx";

const data = readEmbedded("table") as TableData;
const place = document.getElementById("students") ?? document.body;

function viewInAddress(): View {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function Students(): VNode {
  const [view, setView] = useState(viewInAddress);
  useEffect(() => {
    addEventListener("popstate", () => setView(viewInAddress()));
    // A link to the search that is already shown changes no address, and must still lead there.
    addEventListener("click", ({ target }) => {
      if (target instanceof HTMLAnchorElement && /^#search=[^&]*$/.test(target.hash))
        place.scrollIntoView();
    });
  }, []);
  const search = (text: string): void => {
    history.replaceState(null, "", linkTo({ search: text }));
    setView({ search: text });
  };
  // Setting the address to a bare # would scroll to the top.
  const go = (student?: string): void => {
    const next = { search: view.search, student };
    history.pushState(null, "", linkTo(next));
    setView(next);
  };

  const opened = [view.student, view.beside].flatMap(
    (id) => data.rows.find((row) => row.id === id) ?? [],
  );
  return (
    <>
      <StudentTable rows={data.rows} query={view.search ?? ""} onSearch={search} onOpen={go} />
      {opened.length > 0 && (
        <StudentDialog
          key={linkTo(view)}
          data={data}
          opened={opened}
          source={view.source}
          onClose={() => go()}
        />
      )}
    </>
  );
}

render(<Students />, place);

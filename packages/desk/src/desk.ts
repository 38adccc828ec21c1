import { statSync } from "node:fs";
import { join } from "node:path";
import { sumOf, type Files } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import { ClassFolder, startRubric, type Totalled, type Work } from "@bingo-kit/classroom/marking";
import type { GraderPool } from "@bingo-kit/grader/node";
import type { Change } from "./changes.ts";
import { isPartOf, studentsTouchedBy } from "./authorship.ts";
import { changed } from "./entry.ts";
import { Refusal } from "./refusal.ts";
import { fixOf, readOwnMarks, saveEntry, saveFix, saveRubric } from "./save.ts";
import {
  classView,
  studentView,
  type ClassView,
  type Share,
  type StudentView,
  type Trial,
} from "./views.ts";

export interface DeskOptions {
  folder: string;
  marker: string;
  share?: Share;
  section?: string;
}

/** One marker's hold on a class's folder. It keeps no marks itself: the files are the truth. */
export class Desk {
  private opened: { version: string; folder: ClassFolder } | undefined;

  constructor(
    private readonly options: DeskOptions,
    private readonly grader: GraderPool,
  ) {
    startRubric(options.folder, this.folder.imported.assignment);
  }

  async view(id?: string): Promise<{ all: ClassView; one?: StudentView }> {
    const { folder, options } = this;
    const totalled = await folder.total();
    const index = totalled.works.findIndex((work) => work.id === id);
    return {
      all: classView(folder, totalled, readOwnMarks(options), options),
      one: index < 0 ? undefined : studentView(folder, totalled, index),
    };
  }

  async save(change: Change): Promise<void> {
    const { folder, options } = this;
    const before = await folder.total();
    // What others have changed since the last record is not this marker's doing.
    const ids = studentsTouchedBy(change, before);
    folder.record(before, ids);
    if (change.kind === "delete") refuseIfGiven(before, change.item.id);
    if (change.kind === "rubric" || change.kind === "delete") await saveRubric(folder, change);
    else if (change.kind === "fix") await saveFix(options, workIn(before, change.id), change);
    else {
      const { submission } = workIn(before, change.id);
      if (change.kind === "comment" && change.isOn)
        refuseOffThePage(submission?.files ?? {}, change.comment);
      await saveEntry(options, change.id, (entry) => changed(entry, change));
    }
    const { marker } = readOwnMarks(options);
    folder.record(await folder.total(), ids, (edit) =>
      isPartOf(edit, change, marker) ? { ...edit, by: marker } : edit,
    );
  }

  /** What the student would get with these files as their fix, and `points` taken off for it. */
  async tryFix(id: string, files: Files, points = 0): Promise<Trial> {
    const { folder } = this;
    const { typedFiles, ...totalled } = await folder.total();
    const work = workIn(totalled, id);
    const { items, typedAdjust = -points } = work.agreed;
    const adjust =
      sumOf(
        items.filter((item) => !item.for),
        "points",
      ) - points;
    const agreed = { ...work.agreed, adjust };
    const fixed = await folder.tryOut({ ...work, agreed, fix: fixOf(work, files) }, typedFiles);
    const unfixed = await folder.tryOut({ ...work, fix: undefined }, typedFiles);
    // A deduction and an adjust in marks.csv count once if they agree. If not, the total waits.
    const total = typedAdjust === -points ? fixed.total : (fixed.override ?? null);
    return { ...fixed, total, gain: (fixed.report?.score ?? 0) - (unfixed.report?.score ?? 0) };
  }

  async write(): Promise<string[]> {
    const { folder } = this;
    return folder.write(await folder.total()).written;
  }

  /** Opened again whenever a run has brought another download, other options or other outputs. */
  private get folder(): ClassFolder {
    const version = ["store/class.json", "results.json"]
      .map((name) => statSync(join(this.options.folder, name), { throwIfNoEntry: false }))
      .map((stats) => [stats?.ino, stats?.mtimeMs, stats?.size])
      .join();
    if (this.opened?.version !== version)
      this.opened = { version, folder: ClassFolder.open(this.options.folder, this.grader) };
    return this.opened.folder;
  }
}

function workIn({ works }: Pick<Totalled, "works">, id: string): Work {
  const work = works.find((one) => one.id === id);
  if (work) return work;
  throw new Refusal(`no student has the id "${id}"`);
}

function refuseIfGiven({ typedFiles }: Totalled, item: string): void {
  const { length } = [...typedFiles.entries.values()].filter((entries) =>
    entries.some(({ items }) => items.includes(item)),
  );
  if (length > 0)
    throw new Refusal(
      `the item is given to ${plural(length, "student")}. Take it back first, or make it worth 0.`,
    );
}

function refuseOffThePage(files: Files, { path, line }: { path: string; line: number }): void {
  if (!Object.hasOwn(files, path) || line > files[path].trimEnd().split("\n").length)
    throw new Refusal(`${path} has no line ${line}`);
}

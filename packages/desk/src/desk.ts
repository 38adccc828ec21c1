import { statSync } from "node:fs";
import { join } from "node:path";
import { ClassFolder, type Outcome, type Totalled, type Work } from "@bingo-kit/classroom/marking";
import type { Grader } from "@bingo-kit/grader";
import type { Files } from "@bingo-kit/judge";
import { InputError } from "@bingo-kit/text";
import type { Change } from "./changes.ts";
import { fixOf, readOwnMarks, saveFix, saveMark, saveRubricItem, startRubric } from "./save.ts";
import { classView, studentView, type ClassView, type Share, type StudentView } from "./views.ts";

export interface Seat {
  folder: string;
  marker: string;
  share?: Share;
}

/** One marker's hold on a class's folder. It keeps no marks itself: the files are the truth. */
export class Desk {
  private opened: { at: number | undefined; folder: ClassFolder } | undefined;

  constructor(
    private readonly seat: Seat,
    private readonly grader: Grader,
  ) {
    startRubric(seat.folder, this.folder.imported.assignment);
  }

  async view(id?: string): Promise<{ all: ClassView; one?: StudentView }> {
    const { folder, marker, share } = this.seat;
    const totalled = await this.folder.total();
    const index = totalled.works.findIndex((work) => work.id === id);
    return {
      all: classView(this.folder, totalled, readOwnMarks(folder, marker), share),
      one: index < 0 ? undefined : studentView(totalled, totalled.works[index], index),
    };
  }

  async save(change: Change): Promise<void> {
    if (change.kind === "rubric") return saveRubricItem(this.folder, change);
    if (!this.folder.imported.handIns.some(({ id }) => id === change.id)) throw unknown(change.id);
    if (change.kind === "fix") {
      const work = workIn(await this.folder.total(), change.id);
      if (work.hash !== change.work)
        throw new InputError("the student's work has changed since you opened it");
      saveFix(this.folder, work, change);
    }
    return saveMark(this.seat.folder, this.seat.marker, change);
  }

  async tryFix(id: string, files: Files): Promise<Outcome> {
    const totalled = await this.folder.total();
    const work = workIn(totalled, id);
    return this.folder.tryOut({ ...work, fix: fixOf(work, files) }, totalled.rules);
  }

  async write(): Promise<string[]> {
    const { folder } = this;
    return folder.write(await folder.total()).written;
  }

  /** Opened again after any run that has written the results, as that may have brought new work. */
  private get folder(): ClassFolder {
    const at = statSync(join(this.seat.folder, "results.json"), { throwIfNoEntry: false })?.mtimeMs;
    if (!this.opened || this.opened.at !== at)
      this.opened = { at, folder: ClassFolder.open(this.seat.folder, this.grader) };
    return this.opened.folder;
  }
}

function workIn({ works }: Totalled, id: string): Work {
  const work = works.find((one) => one.id === id);
  if (work) return work;
  throw unknown(id);
}

function unknown(id: string): InputError {
  return new InputError(`no student has the id "${id}"`);
}

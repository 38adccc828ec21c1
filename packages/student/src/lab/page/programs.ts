// The student's three programs, and what the worker has found out about each.
import { failuresIn, isOtherVersion, type Files } from "@bingo-kit/assignment";
import { messageOf } from "@bingo-kit/basics";
import { readEmbedded } from "@bingo-kit/ui";
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Remote } from "comlink";
import { graderIn } from "../../storage/grader.ts";
import { KeptFiles } from "../../storage/kept-files.ts";
import { ToolWorker, unpackWorker } from "../../storage/tool-worker.ts";
import type { Content, Subject } from "../content.ts";
import type { Tools } from "../worker/worker.ts";

const PAUSE_MS = 500;

const content = readEmbedded("content") as Content;
export const { lab } = content;
const workerUrl = unpackWorker(content.worker);
const withJudge = graderIn(workerUrl);

/** Under original/, edited/, handout/ and answers/. It shares nothing with the workspaces' storage. */
export const kept = new KeptFiles("bingo-kit-lab");

/** Undefined while it is being worked out. */
export type Found<Value> =
  { value: Value; problem?: undefined } | { value?: undefined; problem: string } | undefined;

export function foundBy<Value>(job: Promise<Value>): Promise<Found<Value>> {
  return job.then(
    (value) => ({ value }),
    (error: unknown) => ({ problem: `It could not be run: ${messageOf(error)}.` }),
  );
}

export interface Opening {
  files: Files;
  edited?: Files;
  handoutVersion?: string;
}

function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]),
  );
}

export function inside(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).flatMap(([path, text]) =>
      path.startsWith(`${folder}/`) ? [[path.slice(folder.length + 1), text]] : [],
    ),
  );
}

export class OpenedWork {
  readonly id: string;
  readonly original: ReadonlySignal<Files>;
  readonly edited: ReadonlySignal<Files>;
  readonly isOpen = computed(() => Object.keys(this.original.value).length > 0);
  readonly excerpts;
  /** The public checks that the original fails. */
  readonly oldFailures;
  /** The lab's checks of the edited program. */
  readonly change;
  /** A time-out may be the doing of a slow machine, so the student can ask again. */
  readonly tries = signal(0);
  private readonly worker = new ToolWorker<Tools>(workerUrl);

  constructor(readonly subject: Subject) {
    this.id = subject.assignment.id;
    const edits = this.filesUnder("edited");
    this.original = this.filesUnder("original");
    this.edited = computed(() => ({ ...this.original.value, ...edits.value }));
    this.excerpts = this.follow(this.original, (files) =>
      this.ask((tools) => tools.excerptsOf(subject, files)),
    );
    this.oldFailures = this.follow(this.original, async (files) =>
      failuresIn(
        await withJudge((grader) => grader.grade(subject.assignment, { files, notes: [] })),
      ),
    );
    this.change = this.follow(this.edited, async () => {
      const { checks } = await withJudge((grader) =>
        grader.grade(lab, { files: this.handIn, notes: [] }),
      );
      return checks.filter(({ id }) => id.startsWith(`${this.id}-`));
    });
  }

  /** Both copies, under the paths that the lab's assignment gives them. */
  get handIn(): Files {
    return {
      ...under(this.id, this.edited.value),
      ...under(`original/${this.id}`, this.original.value),
    };
  }

  /** Its rules may then differ from ours. */
  get isFromOtherHandout(): boolean {
    return isOtherVersion(this.subject.assignment, kept.files.value[`handout/${this.id}`]);
  }

  /** Replaces the program, and all the edits to it. */
  open({ files, edited = {}, handoutVersion = "" }: Opening): void {
    kept.delete(Object.keys(kept.files.value).filter((path) => path.split("/")[1] === this.id));
    kept.write({
      ...under(`original/${this.id}`, files),
      ...under(`edited/${this.id}`, edited),
      [`handout/${this.id}`]: handoutVersion,
    });
  }

  edit(path: string, text: string): void {
    kept.type(`edited/${this.id}/${path}`, text);
  }

  /** A program that sticks where no counted limit sees it is ended with its worker. */
  ask<Value>(job: (tools: Remote<Tools>) => Promise<Value>): Promise<Value> {
    return this.worker.ask(job);
  }

  private follow<Value>(
    source: ReadonlySignal<Files>,
    job: (files: Files) => Promise<Value>,
  ): ReadonlySignal<Found<Value>> {
    const found = signal<Found<Value>>();
    effect(() => {
      const [files] = [source.value, this.tries.value];
      found.value = undefined;
      const findOut = async (): Promise<void> => {
        const result = await foundBy(job(files));
        if (files === source.peek()) found.value = result;
      };
      const timer = this.isOpen.value ? setTimeout(() => void findOut(), PAUSE_MS) : undefined;
      return () => clearTimeout(timer);
    });
    return found;
  }

  /** By way of text, so that a change to any other file is no change to these. */
  private filesUnder(folder: string): ReadonlySignal<Files> {
    const text = computed(() =>
      JSON.stringify(Object.entries(inside(`${folder}/${this.id}`, kept.files.value)).sort()),
    );
    return computed(() => Object.fromEntries(JSON.parse(text.value) as [string, string][]));
  }
}

export const programs = content.subjects.map((subject) => new OpenedWork(subject));
export const opened = computed(() => programs.filter(({ isOpen }) => isOpen.value));

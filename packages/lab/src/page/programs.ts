// The student's three programs, and what the worker has found out about each.
import { KeptFiles, ToolWorker, unpackWorker } from "@bingo-kit/pages/work";
import type { Files } from "@bingo-kit/judge";
import { readEmbedded } from "@bingo-kit/pages";
import { messageOf } from "@bingo-kit/text";
import { computed, effect, signal, type ReadonlySignal } from "@preact/signals";
import type { Remote } from "comlink";
import type { Content, Subject } from "../content.ts";
import type { Tools } from "../worker/worker.ts";

const PAUSE_MS = 500;

const content = readEmbedded("content") as Content;
const workerUrl = unpackWorker(content.worker);

/** Under original/, edited/ and answers/. It shares nothing with the workspaces' storage. */
export const kept = new KeptFiles("bingo-kit-lab");

/** Undefined while it is being worked out. */
export type Found<Value> =
  { value: Value; problem?: undefined } | { value?: undefined; problem: string } | undefined;

export class StudentProgram {
  readonly id: string;
  readonly original: ReadonlySignal<Files>;
  readonly edited: ReadonlySignal<Files>;
  readonly isOpen = computed(() => Object.keys(this.original.value).length > 0);
  readonly excerpts;
  /** Its value says what is still wrong, if anything is. */
  readonly corners;
  private readonly worker = new ToolWorker<Tools>(workerUrl);

  constructor(readonly subject: Subject) {
    this.id = subject.assignment.id;
    const edits = this.filesUnder("edited");
    this.original = this.filesUnder("original");
    this.edited = computed(() => ({ ...this.original.value, ...edits.value }));
    this.excerpts = this.follow(this.original, (tools, files) => tools.excerptsOf(subject, files));
    this.corners = this.follow(this.edited, (tools, files) => tools.checkCorners(subject, files));
  }

  /** Replaces the program, and all the edits to it. */
  open(files: Files): void {
    kept.delete(Object.keys(kept.files.value).filter((path) => path.split("/")[1] === this.id));
    kept.write(
      Object.fromEntries(
        Object.entries(files).map(([path, text]) => [`original/${this.id}/${path}`, text]),
      ),
    );
  }

  edit(path: string, text: string): void {
    kept.type(`edited/${this.id}/${path}`, text);
  }

  /** A program that sticks where no counted limit sees it is ended with its worker. */
  async find<Value>(job: (tools: Remote<Tools>) => Promise<Value>): Promise<Found<Value>> {
    try {
      return { value: await this.worker.ask(job) };
    } catch (error) {
      return { problem: `It could not be run: ${messageOf(error)}.` };
    }
  }

  private follow<Value>(
    source: ReadonlySignal<Files>,
    job: (tools: Remote<Tools>, files: Files) => Promise<Value>,
  ): ReadonlySignal<Found<Value>> {
    const found = signal<Found<Value>>();
    effect(() => {
      const files = source.value;
      found.value = undefined;
      const findOut = async (): Promise<void> => {
        const result = await this.find((tools) => job(tools, files));
        if (files === source.peek()) found.value = result;
      };
      const timer = this.isOpen.value ? setTimeout(() => void findOut(), PAUSE_MS) : undefined;
      return () => clearTimeout(timer);
    });
    return found;
  }

  /** By way of text, so that a change to any other file is no change to these. */
  private filesUnder(folder: string): ReadonlySignal<Files> {
    const prefix = `${folder}/${this.id}/`;
    const text = computed(() =>
      JSON.stringify(
        Object.entries(kept.files.value)
          .flatMap(([path, code]) =>
            path.startsWith(prefix) ? [[path.slice(prefix.length), code]] : [],
          )
          .sort(),
      ),
    );
    return computed(() => Object.fromEntries(JSON.parse(text.value) as [string, string][]));
  }
}

export const programs = content.subjects.map((subject) => new StudentProgram(subject));
export const opened = computed(() => programs.filter(({ isOpen }) => isOpen.value));

// Runs a program for the console. A worker cannot wait for the keyboard, so a run that needs another
// line ends, and is repeated with the same seed and the longer list of lines.
import { sourceFiles, type Files } from "@bingo-kit/assignment";
import { printable } from "@bingo-kit/basics";
import { quotePlace } from "@bingo-kit/grader/editing";
import { Fault, Program, type Limits, type Place } from "@bingo-kit/sandbox";

const MAX_CHARACTERS = 50_000;
/** Each of the first prints is sent at once, in case the program then sticks. */
const PRINTS_SENT_SINGLY = 200;

export interface RunRequest {
  files: Files;
  path: string;
  seed: number;
  limits?: Limits;
  /** A null ends the input. */
  typed: (string | null)[];
}

export interface RunResult {
  output: string;
  wantsInput: boolean;
  fault?: { text: string; places?: readonly Place[] };
}

class WantsInput extends Error {}

/** `onOutput` is given all the output so far. */
export async function runProgram(
  { files, path, seed, limits, typed }: RunRequest,
  onOutput: (output: string) => void,
): Promise<RunResult> {
  let text = "";
  let prints = 0;
  let linesRead = 0;
  const output = (): string =>
    (text.length > MAX_CHARACTERS ? "(Earlier output is left out.)\n" : "") +
    printable(text.slice(-MAX_CHARACTERS));
  const print = (piece: string): void => {
    // A program that is denied its line runs on for a moment, as if the input had ended.
    if (linesRead > typed.length) return;
    text += piece;
    if (++prints < PRINTS_SENT_SINGLY || prints % 5000 === 0) onOutput(output());
  };

  try {
    const options = { seed, onPrint: print, onErrorPrint: print };
    await new Program(sourceFiles(files), limits).run(options, (session) => {
      session.provideInput(() => {
        if (typed.at(linesRead) === null) return undefined;
        const line = typed.at(linesRead++) ?? undefined;
        if (line === undefined) throw new WantsInput();
        print(`${line}\n`);
        return line;
      });
      session.load(path, { isMain: true });
    });
  } catch (error) {
    if (error instanceof WantsInput) return { output: output(), wantsInput: true };
    if (!(error instanceof Fault)) throw error;
    if (error.kind !== "exit")
      return { output: output(), wantsInput: false, fault: describe(error) };
  }
  return { output: output(), wantsInput: false };
}

function describe({ message, event, places }: Fault): RunResult["fault"] {
  const text = [event ? `The program ${event}` : message, ...places.map(quotePlace)].join("\n");
  return { text: printable(text), places };
}

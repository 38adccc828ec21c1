import { CASE_FILE } from "@bingo-kit/assignment";
import { ask } from "../../storage/dialog.tsx";
import { allFiles, kept } from "../state/files.ts";
import { openFile } from "../state/view.ts";

const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)\./i;

/** `folder` ends in a slash. */
export function askForNewFile(folder: string): void {
  let name = "";
  const add = (): void => {
    kept.write({ [folder + name]: "" });
    openFile.value = { path: folder + name, line: 1 };
  };
  const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    name = input.value.trim().replace(/(\.ts)?$/i, ".ts");
    input.setCustomValidity(problemWith(folder, name));
  };
  const body = (
    <label>
      Its name, such as helpers.ts <input required autofocus maxLength={40} onInput={onInput} />
    </label>
  );
  ask({ title: "Add a file", body, action: ["Add", add] });
}

function problemWith(folder: string, name: string): string {
  if (!/^\w[\w-]*\.ts$/.test(name)) return "Use only the letters A to Z, digits, - and _.";
  const taken = [...Object.keys(allFiles.value), folder + CASE_FILE].map((path) =>
    path.toLowerCase(),
  );
  const isTaken = taken.includes(folder + name.toLowerCase()) || RESERVED_ON_WINDOWS.test(name);
  return isTaken ? "That name is taken." : "";
}

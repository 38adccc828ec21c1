import { ask } from "./dialog.tsx";
import type { KeptFiles } from "./kept-files.ts";
import { TextChooser, type Choice } from "./text-chooser.tsx";
import type { Cause, Version } from "./version.ts";

const CAUSES: Record<Cause, string> = {
  typing: "while you typed",
  replacement: "before it was replaced",
  otherTab: "from another tab",
  unnamedWork: "from the work with no name",
};

function labelOf({ at, cause }: Version): string {
  const time = new Date(at).toLocaleString();
  return cause ? `${time}, ${CAUSES[cause]}` : time;
}

/** Offers the file's earlier versions and its `first`, and the last version of each file that has been deleted. */
export function askToRestore(kept: KeptFiles, path: string, first?: Omit<Choice, "path">): void {
  const deleted = kept.pathsWithVersions.filter(
    (other) => !(other in kept.files.value) && other !== path,
  );
  const choices: Choice[] = [
    ...kept
      .versionsOf(path)
      .toReversed()
      .map((version) => ({ label: labelOf(version), path, text: version.text })),
    ...(first ? [{ ...first, path }] : []),
    ...deleted.flatMap((other) =>
      kept
        .versionsOf(other)
        .slice(-1)
        .map(({ text }) => ({ label: `${other}, which was deleted`, path: other, text })),
    ),
  ];
  if (choices.length === 0)
    return ask({ title: "Earlier versions", body: <p>This file has none yet.</p> });
  let [chosen] = choices;
  ask({
    title: "Earlier versions",
    body: (
      <>
        <TextChooser label="Version" choices={choices} onChoose={(choice) => (chosen = choice)} />
        <p>What you have now is kept as a version too.</p>
      </>
    ),
    action: ["Restore", () => kept.write({ [chosen.path]: chosen.text })],
  });
}

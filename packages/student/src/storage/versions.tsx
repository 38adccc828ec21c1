import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { ask } from "./dialog.tsx";
import type { KeptFiles } from "./kept-files.ts";

interface Choice {
  label: string;
  path: string;
  text: string;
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
      .map(({ at, text }) => ({ label: `Until ${new Date(at).toLocaleString()}`, path, text })),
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
    body: <Chooser choices={choices} onChoose={(choice) => (chosen = choice)} />,
    action: ["Restore", () => kept.write({ [chosen.path]: chosen.text })],
  });
}

function Chooser({
  choices,
  onChoose,
}: {
  choices: Choice[];
  onChoose: (choice: Choice) => void;
}): VNode {
  const index = useSignal(0);
  return (
    <>
      <select
        aria-label="Version"
        onChange={({ currentTarget }) =>
          onChoose(choices[(index.value = currentTarget.selectedIndex)])
        }
      >
        {choices.map(({ label }) => (
          <option>{label}</option>
        ))}
      </select>
      <pre class="preview" tabIndex={0}>
        {choices[index.value].text}
      </pre>
      <p>What you have now is kept as a version too.</p>
    </>
  );
}

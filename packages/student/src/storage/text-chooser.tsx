import { useSignal } from "@preact/signals";
import type { VNode } from "preact";

export interface Choice {
  label: string;
  path: string;
  text: string;
}

interface Props {
  label: string;
  choices: Choice[];
  onChoose?: (choice: Choice) => void;
}

/** A list of texts, which shows the chosen one whole. */
export function TextChooser({ label, choices, onChoose }: Props): VNode {
  const index = useSignal(0);
  const choose = (chosen: number): void => {
    index.value = chosen;
    onChoose?.(choices[chosen]);
  };
  return (
    <>
      <select
        aria-label={label}
        onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
      >
        {choices.map((choice) => (
          <option>{choice.label}</option>
        ))}
      </select>
      <pre class="preview" tabIndex={0}>
        {choices[index.value].text}
      </pre>
    </>
  );
}

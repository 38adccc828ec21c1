// What the student has changed, with the answers. This is also what the page prints.
import { ProgramChanges, programsWithOriginals } from "@bingo-kit/ui";
import type { VNode } from "preact";
import { assignment } from "../../page/state/content.ts";
import { kept, NAME_FILE, originals, usedFiles } from "../../page/state/files.ts";

export function Comparison({ isOnScreen }: { isOnScreen: boolean }): VNode {
  const files = { ...usedFiles.value, ...originals.value };
  const changed = programsWithOriginals(files);
  return (
    <section
      class={isOnScreen ? "comparison scrolls" : "comparison on-paper"}
      aria-label="Compare"
      tabIndex={0}
    >
      <label>
        Your name, only for printing{" "}
        <input
          value={kept.files.value[NAME_FILE] ?? ""}
          onInput={({ currentTarget }) => kept.type(NAME_FILE, currentTarget.value)}
        />
      </label>
      <h2>What you changed</h2>
      <p class="quiet">
        {changed.length > 0
          ? "Lines added and removed since you opened each program. A line that is rewritten counts as both."
          : "Once you open your programs, their changes are shown here."}
      </p>
      <div class="designs">
        {changed.map((program) => (
          <ProgramChanges files={files} program={program} />
        ))}
      </div>
      {assignment.manual.map(({ file }) => (
        <>
          <h2>{file}</h2>
          <textarea
            aria-label={`Your text in ${file}`}
            rows={18}
            value={files[file]}
            onInput={({ currentTarget }) => kept.type(file, currentTarget.value)}
          />
          {/* A text area prints only the lines that fit in it. */}
          <p class="on-paper written">{files[file]}</p>
        </>
      ))}
    </section>
  );
}

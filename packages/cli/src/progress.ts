import { SingleBar } from "cli-progress";

/** The bar draws only on a terminal. Leaving line wrap on means that Ctrl-C has nothing to undo. */
export function withProgress<Result>(
  label: string,
  action: (show: (done: number, total: number) => void) => Promise<Result>,
): Promise<Result> {
  const format = `${label} {bar} {value}/{total}`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true });
  return action((done, total) => (done === 0 ? bar.start(total, 0) : bar.update(done))).finally(
    () => bar.stop(),
  );
}

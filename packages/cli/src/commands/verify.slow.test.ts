import { expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

it("proves the four assignments", async () => {
  const { status, stdout } = await runKit(["verify", "--seeds", "1", "--pairs", "20"]);
  expect(stdout).not.toContain("✗");
  expect(stdout.match(/full marks for 6 right answers/g)).toHaveLength(3);
  const rates = [...stdout.matchAll(/both are named in (\d+) of the (\d+)/g)];
  const [named, all] = [1, 2].map((group) =>
    rates.reduce((sum, rate) => sum + Number(rate[group]), 0),
  );
  // A failure is shown as the program was written, so one mistake can hide the other's hint.
  expect(named / all).toBeGreaterThanOrEqual(0.7);
  expect(stdout.match(/✓ the web page holds none/g)).toHaveLength(4);
  expect(status).toBe(0);
});

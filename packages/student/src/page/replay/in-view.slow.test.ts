import { scrollsSideways } from "@bingo-kit/testing/browser";
import { builtIn } from "@bingo-kit/testing/repository";
import { expect, it } from "vitest";
import { open, referenceOf } from "../../testing/student-page.ts";

const WINDOWS = {
  "a laptop": { width: 1366, height: 650 },
  "half of it": { width: 683, height: 650 },
  "200% zoom": { width: 683, height: 325 },
};

/** Runs in the page. Gives the selectors whose first element is cut off, or off the screen. */
async function outOfView(selectors) {
  // The editor scrolls in the frame after the one that draws a step.
  for (let frame = 0; frame < 3; frame++) await new Promise(globalThis.requestAnimationFrame);
  const cutOff = [];
  for (const selector of selectors) {
    const element = globalThis.document.querySelector(selector);
    if (!element) continue;
    const [{ intersectionRatio }] = await new Promise((resolve) =>
      new globalThis.IntersectionObserver(resolve).observe(element),
    );
    if (intersectionRatio < 0.9) cutOff.push(selector);
  }
  return cutOff;
}

it.for([
  ["objects", "src/Bingo.ts", "player.isWinner()", "!player.isWinner()"],
  ["grid", "src/Bingo.ts", /(.*\n)(.*let rowSum = 0;\n)/, "$2$1"],
])(
  "keeps the line and the change in view through a replay of %s, by keyboard",
  async ([id, path, right, wrong], test) => {
    const student = await open(test, builtIn(id));
    const { page } = student;
    const files = await referenceOf(id);
    await student.write({ ...files, [path]: files[path].replace(right, wrong) });
    await student.see("First thing to fix");

    for (const [name, size] of Object.entries(WINDOWS)) {
      await page.setViewportSize(size);
      await page.getByRole("button", { name: "the editor" }).press("Enter");
      await expect.poll(() => page.evaluate(outOfView, [".cm-activeLine"])).toEqual([]);
      await page.keyboard.press("Escape");
      const stepThrough = page.locator(":focus", { hasText: /^Step through$/ });
      for (let stop = 0; stop < 20 && (await stepThrough.count()) === 0; stop++)
        await page.keyboard.press("Tab");
      await page.keyboard.press("Enter");
      await page.locator("[type=range]:focus").waitFor();

      let changes = 0;
      // PageUp moves a slider by a tenth.
      await page.keyboard.press("Home");
      for (const key of Array(10).fill(["ArrowRight", "ArrowRight", "PageUp"]).flat()) {
        await page.keyboard.press(key);
        await page.locator(".current-step").waitFor();
        const parts = [".current-step", ".now", ".variables mark", "[type=range]"];
        await expect
          .poll(() => page.evaluate(outOfView, parts), { message: name, timeout: 5000 })
          .toEqual([]);
        changes += await page.locator(".changes mark").count();
      }
      expect(changes).toBeGreaterThan(0);
      expect(await scrollsSideways(page)).toBe(false);
      await page.getByRole("tab", { name: "Steps" }).press("ArrowRight");
    }
  },
);

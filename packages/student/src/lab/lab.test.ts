import { needsBrowser } from "@bingo-kit/testing/browser";
import { it } from "vitest";
import { CORNERS, openLab } from "../testing/lab-page.ts";
import { referenceOf } from "../testing/student-page.ts";

it("marks with the student's own code, and tells an old bug from a new one", async (test) => {
  needsBrowser(test);
  const { page, open, sees } = await openLab();
  const [grid, objects] = await Promise.all(["grid", "objects"].map(referenceOf));
  const [file, find, replacement] = CORNERS.grid;
  const skipsO = grid[file].replace("column >= 0", "column >= 0 && column < 4");
  await open(
    // A helper may share its name with another assignment's file.
    { [file]: `import "./BingoCard";\n${skipsO}`, "src/BingoCard.ts": "export {};" },
    { "src/Bingo.ts": objects["src/Bingo.ts"], "src/Player.ts": objects["src/Player.ts"] },
  );
  await page.getByText("1.zip cannot be opened: it holds no src/Card.ts").waitFor();
  await page.keyboard.press("Escape");
  await page.getByText("Play a game that shows a fault").click();
  await sees("grid playing", "has been called, and is not marked");

  const type = async (text) => {
    await page.getByLabel(`grid ${file}`).press("ControlOrMeta+a");
    await page.keyboard.insertText(text);
  };
  await type(skipsO.replace(find, replacement).replace("return VERTICAL", "return HORIZONTAL"));
  await sees(
    "grid changed",
    "Before your change, this passed: checkForWin finds a win in each column",
  );
  await type(skipsO.replace(find, replacement));
  await sees("grid changed", "✓ Four corners win");
  await sees("grid changed", "An old bug costs nothing here");
});

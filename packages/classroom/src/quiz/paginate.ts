// Runs in the page of sheets. It deals each sheet out over an even number of sides, by the heights
// that this browser gives its parts. `break-before: right` should do that, but most browsers add no blank page.

interface Part {
  element: Element;
  height: number;
}

function measured(element: Element): Part {
  return { element, height: element.getBoundingClientRect().height };
}

function newSide(...content: (Node | string)[]): HTMLElement {
  const side = document.createElement("section");
  side.className = "side";
  side.append(...content);
  return side;
}

function heightOfASide(): number {
  const side = document.body.appendChild(newSide());
  const { height } = measured(side);
  side.remove();
  return height;
}

/** Every side begins with the heading, which has the student's name. */
function sidesOf([heading, ...parts]: Part[], sideHeight: number): HTMLElement[] {
  const sides: HTMLElement[] = [];
  let room = 0;
  for (const { element, height } of parts) {
    if (height > room) {
      sides.push(newSide(heading.element.cloneNode(true)));
      room = sideHeight - heading.height;
    }
    sides[sides.length - 1].append(element);
    room -= height;
  }
  if (sides.length % 2 === 1)
    sides.push(newSide(heading.element.cloneNode(true), "Room for your working."));
  return sides;
}

const sideHeight = heightOfASide();
// All is measured before anything moves, as each move would have the whole page laid out again.
const sheets = Array.from(document.querySelectorAll(".sheet"), (sheet) =>
  Array.from(sheet.querySelectorAll("h2, .block, .question-code > pre"), measured),
);
document.body.replaceChildren(...sheets.flatMap((parts) => sidesOf(parts, sideHeight)));

// Given: this runs your own test on each of your three boards.
import { FieldsBoard } from "../fields/src/FieldsBoard";
import { GridBoard } from "../grid/src/GridBoard";
import { ObjectsBoard } from "../objects/src/ObjectsBoard";
import type { MakeBoard } from "./Board";
import { testBoard } from "./testBoard";

function report(name: string, makeBoard: MakeBoard): void {
  try {
    testBoard(makeBoard);
    console.log(`${name} passes your test.`);
  } catch (error) {
    console.log(`${name} fails your test. ${String(error)}`);
  }
}

report("GridBoard", (numbers) => new GridBoard(numbers));
report("FieldsBoard", (numbers) => new FieldsBoard(numbers));
report("ObjectsBoard", (numbers) => new ObjectsBoard(numbers));

import fc from "fast-check";
import { expect, it } from "vitest";
import { drawCard, parseCalls, parseCard, randomCard, RULES, seededRandom } from "./index.ts";

const CARD = [
  [12, 28, 31, 49, 66],
  [3, 26, 45, 53, 75],
  [10, 17, 33, 59, 67],
  [7, 19, 42, 55, 74],
  [2, 23, 37, 46, 70],
];
const rows = (separator) => CARD.map((row) => row.join(separator)).join("\n");
const column = CARD.flat().join("\n");
const parse = (text, rules = "75-ball") => parseCard(text, "card.txt", RULES[rules]);

it.each([
  ["one number a line", column],
  ["tabs", rows("\t")],
  ["semicolons and CRLF", rows("; ").replaceAll("\n", "\r\n")],
  ["old Mac line ends", column.replaceAll("\n", "\r")],
  ["quotes", rows(",").replace(/\d+/g, '"$&"')],
  ["blank lines", `\n\n${rows(" ").replaceAll("\n", "\n\n")}\n,,,,\n`],
  ["a title with a number, and a header", `Card 7\nB,I,N,G,O\n${rows(",")}`],
  ["a one-word title", `Lucky\n${column}`],
  ["one long line", CARD.flat().join(" ")],
])("reads %s", (_, text) => {
  expect(parse(text)).toEqual(CARD);
});

it.each([
  ["", "line 1: it holds no numbers"],
  [column.replace("\n70", ""), "line 24: too few numbers: it has 24"],
  [`${column}\n5`, "line 26: too many numbers: it has 26"],
  [rows(" ").replace(" 53", ""), "line 2: too few numbers: this row has 4"],
  [column.replace("45", "ten"), 'line 8: "ten" is not a whole number'],
  [column.replace("12", "twelve"), 'line 1: "twelve" is not a whole number'],
  [rows(" ").replace("31", "3l"), 'line 1: "3l" is not a whole number'],
  ["B,I,N,G,O\n", "line 1: it holds no numbers"],
  ["B,I,N,G,O\n12,28,31,49,six\n", 'line 2: "six" is not a whole number'],
  [column.replace("45", "4.5"), 'line 8: "4.5" is not a whole number'],
  [column.replace("45", "46"), "line 8: 46 is outside the range of column N, 31-45"],
  [column.replace("45", "31"), "line 8: 31 is repeated: it is already on line 3"],
  [column.replace("33", "FREE"), "line 13: a FREE centre needs the 75-ball-free rules"],
  [column.replace("70", "FREE"), "line 25: only the centre can be FREE"],
])("names the line and the cause of a bad card (%#)", (text, message) => {
  expect(() => parse(text)).toThrow(`card.txt, ${message}`);
});

it.each(["FREE", "0"])("takes %s as a free centre", (centre) => {
  expect(parse(rows(" ").replace("33", centre), "75-ball-free")[2][2]).toBe(0);
});

it("allows any number anywhere, and repeats, under 90-ball rules", () => {
  expect(parse("90\n".repeat(25), "90-ball-rows").flat()).toEqual(new Array(25).fill(90));
});

it("reads back any card that it draws", () => {
  const roundTrip = fc.property(fc.nat(), fc.constantFrom(...Object.keys(RULES)), (seed, name) => {
    const card = randomCard(RULES[name], seededRandom(seed));
    expect(parse(drawCard(card), name)).toEqual(card);
  });
  fc.assert(roundTrip, { seed: 1 });
});

it("reads calls, and names a bad one", () => {
  expect(parseCalls("3, 45 53;75", RULES["75-ball"])).toEqual([3, 45, 53, 75]);
  expect(() => parseCalls("3,76", RULES["75-ball"])).toThrow('call 2 is "76"');
});

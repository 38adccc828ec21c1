// What a student reads after a slip. Each is a small edit to the reference.
import { failuresIn } from "@bingo-kit/assignment";
import { formatReport, GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { edited } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

const grade = async (id, ...edits) => grader.grade(...(await edited(id, edits)));
const DRAW = "Math.floor(Math.random() * BALLS) + 1";
const ASK = 'readInt("Play again? (1 = yes, 2 = no) ")';

it.each([
  [
    "grid",
    "card[row].push(",
    "card[row].append(",
    /not a function[^]*Write: card\[row\]\.push\(Number\(line\)\);/,
  ],
  [
    "grid",
    "picks.includes(ball)",
    "ball in picks && picks.length < 0 || picks.length > 9",
    /`includes` tests its values/,
  ],
  [
    "grid",
    "step < SIZE",
    "step <= SIZE",
    /card\[5\] is undefined, so it has no property '5'[^]*go from 0 to 4\. Where does your loop/,
  ],
  [
    "grid",
    "push(Number(line))",
    "push(line)",
    /first differs at \[0\]\[0\]: expected 12, got "12"\n.*still text.*\?$/,
  ],
  [
    "grid",
    "card.push([]);",
    "card.push(card[0] ?? []);",
    /first differs at \[0\]\.length[^]*very same array.*\?$/,
  ],
  ["grid", "return picks;", "return picks.sort((a, b) => a - b);", /not in the order drawn/],
  ["grid", DRAW, 'require("crypto").randomInt(1, 76)', /with Math\.random\.$/],
  [
    "grid",
    "mark(card, ball);",
    'console.log("ball", ball);',
    /did not finish[^]*Your output:\n {2}> ball \d+/,
  ],
  ["fields", ASK, 'require("readline").createInterface()', /with readInt/],
  ["fields", ASK, "new Intl.NumberFormat()", /Node has Intl, but the checks lack it/],
  [
    "fields",
    "random.nextInt(15)",
    "Random.nextInt(15)",
    /Write: .* = new Random\(\)\.nextInt\(15\) \+ 1;/,
  ],
  ["fields", "constructor()", "BingoCard()", /got 0\nA constructor must be called `constructor`/],
  [
    "fields",
    "hasRow || hasColumn || hasDiagonal",
    "true",
    /when no field is marked: expected false/,
  ],
  [
    "fields",
    "const random = new Random();\n    for",
    "Bingo.gameCard = new BingoCard(); $&",
    /that card was no longer there/,
  ],
  [
    "fields",
    "draw < DRAWS",
    "$& && !Bingo.gameCard.gotBingo()",
    /did not mark [\d ]+\. .*\n.*once the card has won\?$/,
  ],
  [
    "fields",
    "String(number)",
    '$&.replace(/0/g, "X")',
    /No printed line is row \d.*\nThe handout says: Each row/,
  ],
  [
    "fields",
    "if (card.gotBingo())",
    "if (card.gotBingo)",
    /"BINGO!" is printed after a losing card too/,
  ],
  [
    "objects",
    "constructor(players:",
    "Bingo(players:",
    /A constructor must be called `constructor`/,
  ],
  ["objects", "return this.name;", "return name;", /Write: return this\.name;$/],
  ["objects", "getName()", "get getName()", /no method getName\nA getter has that name/],
  ["objects", "  getCards()", "static getCards()", /A static method has that name/],
  [
    "objects",
    "this.marks[row][column] = true;",
    'console.log("hit", row);',
    /^The check's input:\n[^]*expected true, got false\nYour output:\n {2}> hit \d$/,
  ],
])("in %s, explains %s changed to %s", async (id, find, replacement, words) => {
  const report = await grade(id, [find, replacement]);
  const [{ message, hint }] = failuresIn(report);
  const suspicions = report.notes.filter((note) => note.startsWith("look at"));
  expect([message, hint, ...suspicions].filter(Boolean).join("\n")).toMatch(words);
});

it("shows no debug print of a hidden check", async () => {
  const report = await grade("objects", ["= true;", '= true; console.log("secret"); return;']);
  expect(failuresIn(report)).toMatchObject([{ hidden: true }]);
  expect(JSON.stringify(report)).not.toContain("secret");
});

it("shows a syntax error once, and before every check", async () => {
  const job = await edited("objects", [
    ["private readonly players: Player[];", "private Player[] players;"],
  ]);
  const report = await grader.grade(...job);
  expect(report.checks.filter(({ message }) => message?.includes("Write: "))).toHaveLength(1);
  expect(formatReport(report, job[0])).toMatch(
    /^.*\n\nsrc\/Bingo\.ts has a syntax error.*\n.*\n.*\n +Write: private players: Player\[\];\n\n/,
  );
});

async function caseOf(id, ...edits) {
  const job = await edited(id, edits);
  const [check] = failuresIn(await grader.grade(...job));
  return grader.findCase(...job, check.id);
}

it("finds the call that failed, which need not be the check's last", async () => {
  const { code } = await caseOf("fields", [
    "this.gNum4 === 0 && this.oNum4",
    "this.gNum4 === 0 && this.oNum3",
  ]);
  expect(code.match(/\w+(?=\(0\))/g).join()).toBe("setbNum4,setiNum4,setnNum4,setgNum4,setoNum4");
  expect(code.match(/gotBingo\(/g)).toHaveLength(1);
});

it("keeps the earlier calls of a case only if it needs them to fail", async () => {
  const callsIn = async (...edits) =>
    (await caseOf("grid", ...edits)).code.match(/checkForWin\(/g).length;
  expect(await callsIn(["if (columnSum === 0)", "if (columnSum === 0 && column < 4)"])).toBe(1);
  expect(
    await callsIn(
      ["return VERTICAL", "return ++wins < 3 ? VERTICAL : NO_WIN"],
      ["", "let wins = 0;"],
    ),
  ).toBe(3);
});

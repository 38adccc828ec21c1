// Right answers as beginners leave them. Each is a small edit to the reference.
import { GraderPool } from "@bingo-kit/grader/node";
import { afterAll, expect, it } from "vitest";
import { edited } from "./testing.ts";

const grader = new GraderPool();
afterAll(() => grader.close());

async function grade(id, edits) {
  const report = await grader.grade(...(await edited(id, edits)));
  const lost = report.checks.filter(({ status }) => status !== "passed");
  return {
    ...report,
    notes: report.noteDetails.filter(({ kind }) => kind !== "advice").map(({ text }) => text),
    lost: lost.map(({ id, mistake }) => mistake ?? id),
    message: lost[0]?.message,
  };
}

const READ = 'readFileSync(path, "utf8")';
const DRAW = "Math.floor(Math.random() * BALLS) + 1";
const OPENING = "const picks: number[] = [];";

it.each([
  ["a file of the student's own", "grid", 'printCard(fillCard("mine.in"));'],
  [
    "variables",
    "grid",
    'const card = fillCard("mine.in");\nfor (let i = 0; i < SIZE; i++) card[0][i] = 0;\nconsole.log(checkForWin(card));',
  ],
  ["a helper", "grid", "function test() { playGame([]); }\ntest();"],
  [
    "a loop of games",
    "fields",
    "for (let n = 0; n < 9999; n++) { Bingo.gameCard = new BingoCard(); Bingo.playGame(); }",
  ],
  ["a type error", "objects", "const card = new Card([[1]]);"],
  ["the keyboard", "fields", 'readInt("Ready? ");\nBingo.playGame();'],
  ["objects", "objects", "const game = new Bingo([]);\nwhile (game.play(1) === '');"],
])("leaves out try-out code with %s, and says so", async (_, id, code) => {
  expect(await grade(id, [["", code]])).toMatchObject({
    lost: [],
    notes: [expect.stringMatching(/^left out the try-out code at src\/Bingo\.ts:\d+/)],
  });
});

it.each([
  ["a loop", "for (let n = 1; n <= BALLS; n++) pool.push(n);"],
  [
    "a helper",
    "const fill = () => { while (pool.length < BALLS) pool.push(pool.length + 1); };\nfill();",
  ],
  [
    "a further variable",
    "const all = Array.from({ length: BALLS }, (_, n) => n);\nall.forEach((n) => pool.push(n + 1));",
  ],
])("runs top-level code that fills a pool with %s", async (_, code) => {
  const edits = [
    [DRAW, "pool[Math.floor(Math.random() * pool.length)]"],
    ["", `const pool: number[] = [];\n${code}`],
  ];
  expect(await grade("grid", edits)).toMatchObject({ lost: [], notes: [] });
});

const POOL = [
  ["const SIZE = 5;", "$& const pool: number[] = []; let card: number[][] = [];"],
  [DRAW, "pool[Math.floor(Math.random() * pool.length)]"],
  ['const card = fillCard("bingo.in");', 'card = fillCard("bingo.in");'],
  ["", "function setUp() { for (let n = 1; n <= BALLS; n++) pool.push(n); }\n"],
];

it.each([
  ["reads the pool", 'setUp();\nconsole.log(pool[checkForWin(fillCard("mine.in"))]);'],
  ["sets a shared variable, and throws", 'setUp();\ncard = fillCard("mine.in");'],
  ["shares a block with the set-up", "if (process.argv[1]) { setUp(); main(); }"],
  ["shares a helper with it", "function start() { setUp(); playGame([]); }\nstart();"],
])("keeps the set-up beside try-out code that %s", async (_, code) => {
  expect(await grade("grid", [...POOL, ["", code]])).toMatchObject({
    lost: [],
    notes: [expect.stringMatching(/^left out the /)],
  });
});

it("names a trailing space when only the first row wins", async () => {
  const edits = [
    ["row < SIZE; row++) {\n      if (this.isRowFull", "row < 1; row++) {\n if (this.isRowFull"],
    ['winners.join(" ")', 'winners.map((name) => `${name} `).join("")'],
  ];
  expect((await grade("objects", edits)).lost).toEqual(
    expect.arrayContaining(["row-missed", "trailing-space"]),
  );
});

it("shows a game that proves a fixed kind of win wrong", async () => {
  const { message } = await grade("grid", [["nameOfWin(checkForWin(card))", '"diagonal"']]);
  expect(message).toMatch(/Looked for the word "(horizontal|vertical)"/);
});

it.each([
  [
    "timers and counters",
    "grid",
    [[OPENING, "$& console.countReset(); clearTimeout(setTimeout(() => process.exit()));"]],
  ],
  [
    "a debug print that names a kind of win",
    "grid",
    [
      [
        "let rowSum = 0;",
        '$& console.log("horizontal", card[row].map((n) => (n ? "-" : "X")).join(""));',
      ],
    ],
  ],
  [
    "a debug print that says no bingo",
    "fields",
    [["gotBingo(): boolean {", '$& console.log("no bingo so far");']],
  ],
  [
    "heavy debug printing",
    "grid",
    [["rowSum += card[row][column];", '$& console.log("at", row, column, card);']],
  ],
  [
    "a print for every field",
    "fields",
    [["const card = Bingo.gameCard;\n\n", "$& console.log(ball, card);"]],
  ],
  [
    "assert",
    "grid",
    [
      [OPENING, "$& assert(card.length === 5); assert.deepEqual(picks, []);"],
      ["", 'import assert from "node:assert";'],
    ],
  ],
  [
    "openSync and readSync",
    "grid",
    [
      [READ, 'bytes.toString("utf8", 0, fs.readSync(fs.openSync(path, "r"), bytes, 0, 999, 0))'],
      ["", 'import * as fs from "fs";\nconst bytes = Buffer.alloc(999);'],
    ],
  ],
  [
    "a shuffle by sort",
    "grid",
    [
      ["drawNewBall(picks);", "bag[picks.length];"],
      [
        OPENING,
        "$& const bag = Array.from({ length: 75 }, (_, n) => n + 1).sort(() => Math.random() - 0.5);",
      ],
    ],
  ],
  [
    "a random cheer for each hit",
    "grid",
    [["row[column] = MARKED;", '$& console.log(Math.random() < 0.5 ? "Yes!" : "Good!");']],
  ],
])("gives full marks with %s", async (_, id, edits) => {
  expect(await grade(id, edits)).toMatchObject({ lost: [], notes: [] });
});

it.each([
  ["Intl", 'new Intl.NumberFormat("en");', 76],
  ["toLocaleTimeString", "console.log(new Date().toLocaleTimeString());", 100],
])("says that the sandbox lacks %s", async (name, code, score) => {
  expect(await grade("grid", [[OPENING, `$& ${code}`]])).toMatchObject({
    score,
    unsupported: [name],
    notes: expect.arrayContaining([expect.stringContaining(`the checks lack ${name}`)]),
  });
});

it.each([
  ["some syntax in src/Bingo.ts", OPENING, "$& a: b: for (const _ of picks) continue a;"],
  ["an import of JSON", "const MARKED = 0;", 'import MARKED from "./mark.json";'],
])("says that the sandbox lacks %s, which runs on Node", async (name, ...edit) => {
  expect(await grade("grid", [edit])).toMatchObject({ score: 0, unsupported: [name] });
});

it("does not blame the sandbox for a name that is declared twice", async () => {
  const { score, unsupported } = await grade("grid", [[OPENING, "$& $&"]]);
  expect([score, unsupported]).toEqual([0, undefined]);
});

it("says how to mend a name, and does not choose between two", async () => {
  const renamed = ["getNumber(", "getnumber("];
  expect(await grade("objects", [renamed])).toMatchObject({
    score: 95,
    message: expect.stringMatching(/^Rename getnumber to getNumber.*\n +at src\/Card\.ts:13 /),
  });
  const { message } = await grade("objects", [
    renamed,
    ["markNumber(number: number): void {\n    for (let", "GetNumber() {}\n$&"],
  ]);
  expect(message).toBe("Card has no method getNumber");
});

it("makes main follow a game that always ends in one way", async () => {
  const rigged = ["drawNewBall(picks);", "Math.max(...card[0]);"];
  const fixedKind = ["${nameOfWin(checkForWin(card))}", "horizontal"];
  expect((await grade("grid", [rigged])).lost).not.toContain("shows-kind-of-win");
  expect((await grade("grid", [rigged, fixedKind])).lost).toContain("shows-kind-of-win");
});

it("names a missing losing message when the result comes before the card", async () => {
  const edits = [
    ['console.log("BINGO!");', ""],
    ['console.log("No BINGO");', ""],
    ['console.log("   B', 'if (card.gotBingo()) console.log("BINGO!"); $&'],
  ];
  expect((await grade("fields", edits)).lost).toEqual(["announces-a-win", "no-losing-message"]);
});

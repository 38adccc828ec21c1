import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { describe, expect, it } from "vitest";
import { runKit } from "../testing/run.ts";

const CARD = "assignments/grid/starter/bingo.in";
const ROWS = "12 28 31 49 66\n3 26 45 53 75\n10 17 33 59 67\n7 19 42 55 74\n2 23 37 46 70\n";
const json = async (...args) => JSON.parse((await runKit([...args, "--json"])).stdout);

describe("play", () => {
  it("prints the picks, the card and the win", async () => {
    const { status, stdout } = await runKit(
      `play --design fields --card ${CARD} --calls 3,45,53,75,26,12`.split(" "),
    );
    expect(status).toBe(0);
    expect(stdout).toContain("Picks: 3 45 53 75 26\n");
    expect(stdout).toContain(" B   I   N   G   O\n12  28  31  49  66\n X   X   X   X   X\n");
    expect(stdout).toContain("Player1 (horizontal, second row)\nWon after 5 picks.");
  });

  it("plays the same game from a seed in every design", async () => {
    const games = await Promise.all(
      ["grid", "fields", "objects"].map((id) => json("play", "--design", id, "--seed", "7")),
    );
    expect(games[0].wins).toHaveLength(1);
    for (const game of games) expect(game).toEqual({ ...games[0], design: game.design });
  });

  it("gives cards of one name to one player, and reads UTF-16", async () => {
    const saved = Buffer.from(`\ufeffB I N G O\r\n${ROWS}`, "utf16le");
    const path = join(temporaryFolder({ "my card.txt": saved }), "my card.txt");
    const cards = [`Ada=${CARD}`, path, `Ada=${path}`].flatMap((card) => ["--card", card]);
    const { wins } = await json("play", ...cards, "--calls", "12 3", "10,7,2");
    expect(wins.map(({ player, card }) => `${player} ${card}`)).toEqual([
      "Ada 0",
      "Ada 1",
      "Player1 0",
    ]);
    expect(wins[0].lines).toEqual([{ kind: "column", index: 0 }]);
  });

  it.each([
    [ROWS.replace("33", "ten"), "1", /card\.txt.*3.*ten/],
    ["1\n".repeat(50_000), "1", /card\.txt: the file is too large/],
    [ROWS, "3,76", /76/],
  ])("refuses bad input %#", async (card, calls, message) => {
    const cwd = temporaryFolder({ "card.txt": card });
    const ended = await runKit(["play", "--card", "card.txt", "--calls", calls], { cwd });
    expect(ended).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
  });
});

describe("odds", () => {
  it("gives the exact chances as JSON", async () => {
    const { mean, within } = await json("odds", "--rules", "90-ball-rows");
    expect(mean).toBeCloseTo(15625 / 264, 10);
    expect(within).toHaveLength(91);
  });

  it("draws a chart", async () => {
    const { stdout } = await runKit(["odds", "--rules", "75-ball-free"]);
    expect(stdout).toMatch(/ 25 +6\.3961% +███\n/);
  });
});

import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { decodeText, plural, printable } from "@bingo-kit/basics";
import { colors, readBytes } from "@bingo-kit/basics/node";
import { DESIGNS } from "@bingo-kit/compare/designs";
import {
  describeLine,
  drawCard,
  parseCalls,
  parseCard,
  playToFirstWin,
  randomCard,
  range,
  RULES,
  seededRandom,
  shuffled,
  type Card,
  type Entry,
  type Game,
  type Outcome,
  type Rules,
  type RulesName,
} from "@bingo-kit/core";
import { printJson } from "../print.ts";

const MAX_CARD_BYTES = 64_000;
const KIND_NAMES = { row: "horizontal", column: "vertical", diagonal: "diagonal" };

interface Options {
  design: string;
  rules: RulesName;
  card?: string[];
  calls?: string[];
  seed?: number;
  json?: boolean;
}

export function run(options: Options): void {
  const rules = RULES[options.rules];
  const [design] = DESIGNS.filter(({ id }) => id === options.design);
  const seed = options.seed ?? randomInt(1_000_000);
  const random = seededRandom(seed);

  // The balls are drawn first, so that a seed gives the same ones with or without --card.
  const drawn = shuffled(range(1, rules.balls), random);
  const balls = options.calls ? parseCalls(options.calls.join(" "), rules) : drawn;
  const players = options.card
    ? readPlayers(options.card, rules)
    : [{ name: "Player1", cards: [randomCard(rules, random)] }];

  const game = design.createGame(rules, players);
  const outcome = playToFirstWin(game, balls);
  const usedSeed = options.calls && options.card ? undefined : seed;

  if (options.json) {
    printJson({ design: design.id, rules: options.rules, seed: usedSeed, players, ...outcome });
  } else {
    console.log(
      `Design: ${design.id}   Rules: ${options.rules}${usedSeed === undefined ? "" : `   Seed: ${usedSeed}`}`,
    );
    console.log(formatGame(game, players, outcome));
  }
}

function readPlayers(cardOptions: string[], rules: Rules): Entry[] {
  const owned = cardOptions.map((option) => {
    // A path may have an = of its own.
    const split = existsSync(option) ? -1 : option.indexOf("=");
    const path = option.slice(split + 1);
    return {
      name: option.slice(0, Math.max(split, 0)),
      card: parseCard(decodeText(readBytes(path, MAX_CARD_BYTES)), path, rules),
    };
  });

  const spareNames = owned
    .map((_, index) => `Player${index + 1}`)
    .filter((spare) => !owned.some(({ name }) => name === spare));
  const hands = new Map<string, Card[]>();
  for (const { name, card } of owned) {
    const owner = name === "" ? spareNames.splice(0, 1)[0] : name;
    hands.set(owner, [...(hands.get(owner) ?? []), card]);
  }
  return Array.from(hands, ([name, cards]) => ({ name, cards }));
}

function formatGame(game: Game, players: Entry[], { calls, wins }: Outcome): string {
  const label = (name: string, card: number): string => {
    const hasSeveral = players.some((player) => player.name === name && player.cards.length > 1);
    return printable(hasSeveral ? `${name}, card ${card + 1}` : name);
  };
  const boards = players.flatMap(({ name, cards }, player) =>
    cards.map(
      (card, index) => `${label(name, index)}\n${drawCard(card, game.marks(player, index))}`,
    ),
  );
  const winners = wins.map(({ player, card, lines }) => {
    const kinds = lines.map(
      (line) => `${KIND_NAMES[line.kind]}, ${describeLine(line).replace("diagonal ", "")}`,
    );
    return colors.bold(`Winner: ${label(player, card)} (${kinds.join("; ")})`);
  });
  const result = `${wins.length > 0 ? "Won" : "No winner"} after ${plural(calls.length, "pick")}.`;
  return [`Picks: ${calls.join(" ")}`, ...boards, [...winners, result].join("\n")].join("\n\n");
}

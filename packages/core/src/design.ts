import type { Card, Marks } from "./card.ts";
import type { Line } from "./lines.ts";
import type { Rules } from "./rules.ts";

/** A player, and the cards that they bring to a game. */
export interface Entry {
  readonly name: string;
  readonly cards: readonly Card[];
}

export interface Win {
  readonly player: string;
  /** The index among that player's cards. */
  readonly card: number;
  /** Rows first, then columns, then diagonals. */
  readonly lines: readonly Line[];
}

export interface Game<State = unknown> {
  /** Marks the ball, and returns every card that has a complete line now, in the players' order. */
  call(ball: number): readonly Win[];
  marks(player: number, card: number): Marks;
  /** The design's own data, so that the side-by-side page can show it. */
  readonly state: State;
}

export interface Design<State = unknown> {
  readonly id: string;
  createGame(rules: Rules, players: readonly Entry[]): Game<State>;
}

// Given: this sample game is what runs when you start your program. You do not need to change it.
import { Bingo } from "./Bingo";
import { Card } from "./Card";
import { Player } from "./Player";

const firstCard = new Card([
  [10, 30, 45, 66, 82],
  [3, 25, 11, 63, 78],
  [22, 4, 13, 46, 90],
  [5, 23, 12, 6, 85],
  [1, 88, 67, 2, 44],
]);
const secondCard = new Card([
  [11, 31, 46, 67, 83],
  [4, 26, 12, 64, 79],
  [23, 5, 14, 47, 90],
  [6, 24, 13, 7, 86],
  [2, 89, 68, 3, 45],
]);
const game = new Bingo([new Player("Player1", [firstCard]), new Player("Player2", [secondCard])]);

// Far more calls than a game needs, so that a game that cannot be won still ends.
const MOST_CALLS = 2000;

const called: number[] = [];
let winners = "";
while (winners === "" && called.length < MOST_CALLS) {
  const number = Math.floor(Math.random() * 90) + 1;
  called.push(number);
  winners = game.play(number);
}

if (winners === "") {
  console.log(
    `Nobody had won after ${MOST_CALLS} calls, so something is wrong. Look at the checks.`,
  );
} else {
  console.log(`Called: ${called.join(" ")}`);
  console.log(`Winner: ${winners}`);
}

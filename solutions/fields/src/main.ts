// Given: `npm start` runs this file. You do not need to change it.
import { Bingo } from "./Bingo";

Bingo.main();

// Given: `npm start` runs this file. You do not need to change it.
import { main } from "./Bingo";

main();

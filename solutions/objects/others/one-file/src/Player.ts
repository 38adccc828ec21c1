export { Player } from "./Bingo";

export { Card } from "./Bingo";

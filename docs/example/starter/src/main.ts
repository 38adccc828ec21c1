import { countWords } from "./words";

console.log(countWords("to be or not to be"));

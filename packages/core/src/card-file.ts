import { range } from "./random.ts";
import { BingoError, CENTRE, COLUMN_LETTERS, numbersForColumn, SIZE, type Rules } from "./rules.ts";

const CELLS = SIZE * SIZE;
const CENTRE_INDEX = CENTRE * SIZE + CENTRE;
/** Spreadsheets may write 12 as 12.0. */
const WHOLE_NUMBER = /^[+-]?\d+(\.0+)?$/;
const FREE = /^free$/i;

interface Word {
  text: string;
  line: number;
}

/** Reads a card as people save it. Throws a BingoError that names the file, line and cause. */
export function parseCard(text: string, fileName: string, rules: Rules): number[][] {
  const reject = (line: number, cause: string): never => {
    throw new BingoError(`${fileName}, line ${line}: ${cause}`);
  };

  const rows = withoutHeading(splitIntoWords(text));
  const words = rows.flat();
  if (words.length === 0) reject(1, `it holds no numbers, and a card needs ${CELLS}`);

  const stray = words.find((word) => !isCell(word));
  if (stray) reject(stray.line, `"${stray.text.slice(0, 40)}" is not a whole number`);

  const oddRow = rows.length > 1 && rows.find((row) => row.length !== 1 && row.length !== SIZE);
  if (oddRow) {
    const amount = oddRow.length < SIZE ? "too few" : "too many";
    reject(oddRow[0].line, `${amount} numbers: this row has ${oddRow.length}, and needs ${SIZE}`);
  }
  if (words.length !== CELLS) {
    const amount = words.length < CELLS ? "too few" : "too many";
    const { line } = words[Math.min(CELLS, words.length - 1)];
    reject(line, `${amount} numbers: it has ${words.length}, and a card needs ${CELLS}`);
  }

  const numbers = words.map((word) => (FREE.test(word.text) ? 0 : Number(word.text)));
  words.forEach((word, index) => {
    const cause = ruleBrokenAt(index, numbers, words, rules);
    if (cause) reject(word.line, cause);
  });
  return range(0, SIZE - 1).map((row) => numbers.slice(row * SIZE, (row + 1) * SIZE));
}

function splitIntoWords(text: string): Word[][] {
  return text
    .split(/\r\n|\r|\n/)
    .map((content, index) =>
      (content.match(/[^\s,;|"'“”‘’]+/g) ?? []).map((word) => ({ text: word, line: index + 1 })),
    )
    .filter((row) => row.length > 0);
}

function isCell({ text }: Word): boolean {
  return WHOLE_NUMBER.test(text) || FREE.test(text);
}

function isHeader(row: Word[]): boolean {
  return /^b?i?n?g?o$/i.test(row.map(({ text }) => text).join(""));
}

/** Drops titles and a header, but not a first row with a slip of the finger in it. */
function withoutHeading(rows: Word[][]): Word[][] {
  const start = rows.findIndex((row) => row.every(({ text }) => WHOLE_NUMBER.test(text)));
  if (start <= 0) return start < 0 ? rows.slice(rows.findIndex(isHeader) + 1) : rows;
  const above = rows[start - 1];
  const body = rows.slice(start);
  const belongsToCard =
    !isHeader(above) &&
    (body.flat().length + above.length === CELLS || above.filter(isCell).length > 3);
  return belongsToCard && body.flat().length < CELLS ? [above, ...body] : body;
}

function ruleBrokenAt(
  index: number,
  numbers: number[],
  words: Word[],
  rules: Rules,
): string | undefined {
  const number = numbers[index];
  if (number === 0 && rules.freeCentre && index === CENTRE_INDEX) return undefined;
  if (FREE.test(words[index].text))
    return index === CENTRE_INDEX
      ? "a FREE centre needs the 75-ball-free rules"
      : "only the centre can be FREE";

  const column = index % SIZE;
  const allowed = numbersForColumn(rules, column);
  if (!allowed.includes(number)) {
    const place = rules.columnRanges ? `column ${COLUMN_LETTERS[column]}` : "a card";
    return `${number} is outside the range of ${place}, ${allowed[0]}-${Math.max(...allowed)}`;
  }

  const first = numbers.indexOf(number);
  if (rules.columnRanges && first < index) {
    return `${number} is repeated: it is already on line ${words[first].line}`;
  }
  return undefined;
}

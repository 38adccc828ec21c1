// The roster that says who each git username is.
import { InputError } from "@bingo-kit/basics";
import { cellOf, columnOf, readSheet, type Row } from "../sheets/sheet.ts";
import type { Owner } from "./platform.ts";

const USERNAME_TITLES = ["github_username", "username"];
const ID_TITLES = ["identifier", "roster_identifier", "id"];

export interface Member {
  owner: Owner;
  /** In lower case. Empty for a student who never linked an account. */
  username: string;
  group: string;
}

export function readRoster(path: string): Member[] {
  const sheet = readSheet(path, (cells) => columnAmong(cells, USERNAME_TITLES) >= 0);
  if (!sheet)
    throw new InputError(`${path}: a roster needs the column github_username or username`);
  const cell = (row: Row, ...titles: string[]): string =>
    cellOf(row, columnAmong(sheet.header, titles));

  const seen = new Set<string>();
  return sheet.rows.map((row) => {
    const place = `${path}, line ${row.line}`;
    const username = cell(row, ...USERNAME_TITLES).replace(/^@/, "");
    const email = cell(row, "email");
    const id = cell(row, ...ID_TITLES) || username || email;
    if (!id) throw new InputError(`${place}: this row needs an identifier, a username or an email`);

    for (const key of [`id ${id}`, username && `username ${username.toLowerCase()}`]) {
      if (key && seen.has(key)) throw new InputError(`${place}: another row has the ${key}`);
      seen.add(key);
    }
    return {
      owner: { id, name: cell(row, "name") || id, email: email || undefined },
      username: username.toLowerCase(),
      group: cell(row, "group_name"),
    };
  });
}

/** The column of the first of these titles that the header has, or -1. */
function columnAmong(header: string[], titles: string[]): number {
  return titles.map((title) => columnOf(header, title)).find((column) => column >= 0) ?? -1;
}

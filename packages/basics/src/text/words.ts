/** Spells out the characters that could move a terminal's cursor or reorder what it shows. */
export function printable(text: string): string {
  return text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function formatSize(bytes: number): string {
  return bytes >= 1e6 ? `${bytes / 1e6} MB` : `${bytes / 1e3} kB`;
}

/** The first `most` items, and the words for the others: "and 3 more", or none if all are shown. */
export function shorten<Item>(
  items: readonly Item[],
  most: number,
  more = "more",
): { shown: Item[]; rest: string[] } {
  const rest = items.length > most ? [`and ${items.length - most} ${more}`] : [];
  return { shown: items.slice(0, most), rest };
}

/** Such as "Ann, Bo and 3 more". */
export function shortList(names: readonly string[], most: number, separator = ", "): string {
  const { shown, rest } = shorten(names, most);
  return [shown.join(separator), ...rest].join(" ");
}

/** The words of a person's name, without case, accents or punctuation. */
export function wordsOf(name: string): string[] {
  const plain = name
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return plain.match(/[\p{L}\d]+/gu) ?? [];
}

/** The same for "Ada Lovelace" and "Lovelace, Ada". */
export function nameKeyOf(name: string): string {
  return wordsOf(name).sort().join(" ");
}

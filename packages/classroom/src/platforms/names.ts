/** The words of a person's name, in order of the alphabet, without case, accents or punctuation. */
export function nameKey(name: string): string[] {
  const plain = name
    .normalize("NFD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase();
  return (plain.match(/[\p{L}\d]+/gu) ?? []).sort();
}

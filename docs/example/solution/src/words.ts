export function countWords(text: string): number {
  const pieces = text.split(" ");
  return pieces.filter((piece) => piece !== "").length;
}

export function countWords(text: string): number {
  throw new Error("Task 1: countWords is not written yet");
}

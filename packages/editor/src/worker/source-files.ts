import type { Files } from "@bingo-kit/judge";
import type { SourceFile } from "@bingo-kit/sandbox";

export function sourceFiles(files: Files): SourceFile[] {
  return Object.entries(files).map(([path, text]) => ({ path, text }));
}

import {
  decodeText,
  formatSize,
  InputError,
  messageOf,
  UNREADABLE,
  type FileEntry,
} from "@bingo-kit/basics";
import { MAX_CODE_BYTES, MAX_FILE_BYTES } from "./limits.ts";

interface Content {
  /** With LF line ends and no byte order mark. */
  text: string;
  /** How it was saved, where that differs from plain UTF-8. */
  oddities: string[];
}

/** Reads one submission's files as text, each once, within the size limits. */
export class Reader {
  private readonly contents = new Map<FileEntry, Content>();
  private bytesRead = 0;

  async read(entry: FileEntry): Promise<Content> {
    const content = this.contents.get(entry) ?? describe(await this.readBytes(entry));
    this.contents.set(entry, content);
    return content;
  }

  private async readBytes(entry: FileEntry): Promise<Uint8Array> {
    if (entry.size > MAX_FILE_BYTES) {
      throw new InputError(
        `${entry.path} is too large; the limit is ${formatSize(MAX_FILE_BYTES)}`,
      );
    }
    this.bytesRead += entry.size;
    if (this.bytesRead > MAX_CODE_BYTES) {
      throw new InputError(
        `the code is too large; the limit is ${formatSize(MAX_CODE_BYTES)} in all`,
      );
    }
    return readEntry(entry);
  }
}

export function readEntry(entry: FileEntry): Promise<Uint8Array> {
  return entry.read().catch((error: unknown) => {
    throw new InputError(`${entry.path} cannot be read: ${messageOf(error)}`);
  });
}

function describe(bytes: Uint8Array): Content {
  const text = decodeText(bytes);
  const oddities = [];
  if (text.includes(UNREADABLE)) oddities.push(`bytes that are not UTF-8 (shown as ${UNREADABLE})`);
  if (text.includes("\r")) oddities.push("CRLF line ends");
  return { text: text.replace(/\r\n?/g, "\n"), oddities };
}

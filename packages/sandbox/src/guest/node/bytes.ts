/* eslint-disable @typescript-eslint/no-deprecated -- escape and unescape are QuickJS's only UTF-8 codec */
import { markLackingMembers, refuse } from "./lacking.ts";

const UTF_8 = /^utf-?8$/i;
const LATIN_1 = /^(latin1|binary)$/i;
const ASCII = /^ascii$/i;
const ASCII_BITS = 0x7f;

export function isUtf8(encoding: string): boolean {
  return UTF_8.test(encoding);
}

/** As much of Node's Buffer as reading a file or the keyboard needs. */
export class Bytes extends Uint8Array {
  static alloc(size: number, filler = 0): Bytes {
    return new Bytes(size).fill(filler);
  }

  static allocUnsafe(size: number): Bytes {
    return new Bytes(size);
  }

  static concat(parts: Uint8Array[], length?: number): Bytes {
    const all = parts.flatMap((part) => [...part]);
    const joined = new Bytes(length ?? all.length);
    joined.set(all.slice(0, length));
    return joined;
  }

  static override from(
    source: string | Iterable<number> | ArrayLike<number>,
    encoding: unknown = "utf8",
  ): Bytes {
    if (source instanceof ArrayBuffer) return refuse("Buffer.from of an ArrayBuffer");
    if (typeof source !== "string") return new Bytes(Array.from(source));
    if (!isUtf8(String(encoding))) return refuse(`Buffer.from with ${String(encoding)}`);
    return new Bytes(
      Array.from(unescape(encodeURIComponent(source)), (byte) => byte.charCodeAt(0)),
    );
  }

  /** Unlike an array's, a Buffer's slice is no copy. */
  override slice(start?: number, end?: number): Bytes {
    const { buffer, byteOffset, length } = this.subarray(start, end);
    return new Bytes(buffer, byteOffset, length);
  }

  override toString(encoding = "utf8", start?: number, end?: number): string {
    const bytes = [...this.subarray(start, end)];
    if (isUtf8(encoding)) return decodeUtf8(bytes);
    if (LATIN_1.test(encoding)) return decodeLatin1(bytes);
    if (ASCII.test(encoding)) return decodeLatin1(bytes.map((byte) => byte & ASCII_BITS));
    return refuse(`the encoding ${encoding}`);
  }
}

markLackingMembers(Bytes, "Buffer", ["byteLength", "compare", "isBuffer", "isEncoding"]);
markLackingMembers(Bytes.prototype, "Buffer", ["compare", "copy", "equals", "readUInt8", "write"]);

// A Buffer takes text in these, where a typed array would turn it into a number.
for (const name of ["fill", "includes", "indexOf", "lastIndexOf"] as const) {
  Reflect.defineProperty(Bytes.prototype, name, {
    value(this: Bytes, ...values: unknown[]): unknown {
      if (typeof values[0] !== "number") refuse(`Buffer.${name} of anything but a number`);
      return Reflect.apply(Reflect.get(Uint8Array.prototype, name), this, values) as unknown;
    },
  });
}

function decodeLatin1(bytes: number[]): string {
  return bytes.map((byte) => String.fromCharCode(byte)).join("");
}

function decodeUtf8(bytes: number[]): string {
  try {
    return decodeURIComponent(escape(decodeLatin1(bytes)));
  } catch (error) {
    if (error instanceof URIError) refuse("reading bytes that are not whole UTF-8 characters");
    throw error;
  }
}

export class TextDecoder {
  constructor(encoding = "utf-8") {
    if (!isUtf8(encoding)) refuse(`the encoding ${encoding}`);
  }

  /** Unlike a Buffer, it drops a byte order mark. */
  decode(bytes: Uint8Array): string {
    return decodeUtf8([...bytes]).replace(/^\uFEFF/, "");
  }
}

export class TextEncoder {
  encode(text: string): Uint8Array {
    return Bytes.from(text);
  }
}

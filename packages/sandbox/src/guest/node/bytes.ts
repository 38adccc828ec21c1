/* eslint-disable @typescript-eslint/no-deprecated -- escape and unescape are QuickJS's only UTF-8 codec */

/** As much of Node's Buffer as reading a file or the keyboard needs. */
export class Bytes extends Uint8Array {
  static alloc(size: number): Bytes {
    return new Bytes(size);
  }

  static allocUnsafe(size: number): Bytes {
    return new Bytes(size);
  }

  static concat(parts: Uint8Array[]): Bytes {
    return new Bytes(parts.flatMap((part) => [...part]));
  }

  static override from(source: string | Iterable<number> | ArrayLike<number>): Bytes {
    if (typeof source !== "string") return new Bytes(Array.from(source));
    return new Bytes(
      Array.from(unescape(encodeURIComponent(source)), (byte) => byte.charCodeAt(0)),
    );
  }

  override toString(_encoding?: string, start?: number, end?: number): string {
    const bytes = Array.from(this.subarray(start, end), (byte) => String.fromCharCode(byte));
    return decodeURIComponent(escape(bytes.join("")));
  }
}

export class TextDecoder {
  decode(bytes: Uint8Array): string {
    return Bytes.from(bytes).toString();
  }
}

export class TextEncoder {
  encode(text: string): Uint8Array {
    return Bytes.from(text);
  }
}

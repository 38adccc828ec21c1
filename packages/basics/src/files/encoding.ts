import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** What stands in the text for bytes that mean nothing in UTF-8. */
export const UNREADABLE = "\ufffd";

/** UTF-8, unless a byte order mark says otherwise. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

import { onHost } from "./on-host.ts";

/** Enough of URL to name a file beside the program's own. */
export class FileUrl {
  readonly href: string;
  readonly pathname: string;

  constructor(address: unknown, base?: unknown) {
    const parts = base === undefined ? [address] : [address, base];
    this.href = String(onHost("url.href")(...parts.map(String)));
    this.pathname = this.href.replace("file://", "");
  }

  toString(): string {
    return this.href;
  }
}

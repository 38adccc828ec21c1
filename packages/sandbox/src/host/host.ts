/** All that differs between Node and a browser. The `imports` of package.json choose one. */
export interface Host {
  readWasm(): Uint8Array<ArrayBuffer>;
  /** The bundle of the guest/ folder. */
  readGuestCode(): string;
  /** QuickJS's own stack must run out before the host's does. */
  stackBytes: number;
}

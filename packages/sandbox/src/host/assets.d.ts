// Files that the bundler turns into values, for a browser.

declare module "@jitl/quickjs-wasmfile-release-sync/wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "#guest-code" {
  const text: string;
  export default text;
}

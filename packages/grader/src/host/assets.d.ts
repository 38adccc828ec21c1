// Files that the bundler turns into values, for a browser.

declare module "#library" {
  const json: string;
  export default json;
}

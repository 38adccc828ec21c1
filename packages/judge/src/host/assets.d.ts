// Files that the bundler turns into values, for a browser.

declare module "#libraries/*" {
  const json: string;
  export default json;
}

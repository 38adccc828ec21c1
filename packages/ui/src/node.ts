export { Embedded, renderPage } from "./shell.tsx";

import { CONTENT_ID, type Content } from "../../content.ts";

export const content = JSON.parse(
  document.getElementById(CONTENT_ID)?.textContent ?? "",
) as Content;
export const { assignment } = content;

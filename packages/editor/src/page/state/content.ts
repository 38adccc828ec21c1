import { readEmbedded } from "@bingo-kit/pages";
import { CONTENT_ID, type Content } from "../../content.ts";

export const content = readEmbedded(CONTENT_ID) as Content;
export const { assignment } = content;

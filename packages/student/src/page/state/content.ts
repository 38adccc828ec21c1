import { readEmbedded } from "@bingo-kit/ui";
import type { Content } from "../content.ts";

export const content = readEmbedded("content") as Content;
export const { assignment } = content;

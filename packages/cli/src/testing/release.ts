// What release 0.2.0 stored. Never write these fixtures again with a later one.
import { join } from "node:path";
import { temporaryFolder } from "@bingo-kit/basics/testing";
import { unzip } from "@bingo-kit/testing/unzip";

export const RELEASE = join(import.meta.dirname, "../../fixtures/release-0.2.0");

/** A temporary folder that holds what one of the release's zips does. */
export async function unpacked(zip: string): Promise<string> {
  const folder = temporaryFolder();
  await unzip(join(RELEASE, zip), folder);
  return folder;
}

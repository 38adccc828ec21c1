import { scanHandout, type Claim, type Secrets } from "@bingo-kit/authoring";
import { workspaceFiles } from "./files.ts";

/** Scans the workspace that students get for anything that they should not see. */
export async function secrecyClaim(secrets: Secrets): Promise<Claim> {
  return scanHandout(await workspaceFiles(secrets.folder), secrets);
}

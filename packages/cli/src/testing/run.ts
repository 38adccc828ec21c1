import { join } from "node:path";
import { Process, type Ended, type Options } from "@bingo-kit/testing/process";
import { REPOSITORY } from "@bingo-kit/testing/repository";

const KIT = join(REPOSITORY, "packages/cli/bin.js");

export function startKit(args: string[], options?: Options): Process {
  // Node reads these certificates at every start, and the kit makes no request.
  return new Process([KIT, ...args], {
    ...options,
    env: { NODE_EXTRA_CA_CERTS: "", ...options?.env },
  });
}

export function runKit(args: string[], options?: Options): Promise<Ended> {
  return startKit(args, options).ended;
}

import { chargeWork, WORK_PER_HOST_CALL } from "../budget.ts";
import { host } from "../host.ts";
import { encode } from "../values.ts";

/** One of Node's pure functions, such as "path.join", which the host runs. */
export function onHost(name: string): (...values: unknown[]) => unknown {
  return (...values) => {
    chargeWork(WORK_PER_HOST_CALL);
    return JSON.parse(host.callNode(name, encode(values, "copies"))) as unknown;
  };
}

import type { VNode } from "preact";
import type { KeptFiles } from "./kept-files.ts";
import { Owner } from "./place.tsx";

export function StorageStatus({ kept }: { kept: KeptFiles }): VNode {
  return kept.isBroken.value ? (
    <p class="storage fault" role="alert">
      This browser is not saving your work: its storage is full or switched off. Download a backup.
    </p>
  ) : (
    <p class="storage quiet" aria-busy={kept.writesUnderWay.value > 0}>
      Saved in this browser only, which is not a backup. <Owner />
    </p>
  );
}

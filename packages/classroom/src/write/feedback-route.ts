// Who reads a file of feedback that goes back through the platform.
import type { Work } from "../grade/works.ts";
import { platformNamed } from "../platforms/index.ts";
import type { ImportedClass } from "../store/store.ts";

/** A platform hands a group's file to every member, whether the kit or the platform knows the group. */
export function sharesFeedback({ platform }: ImportedClass, { isGroupWork }: Work): boolean {
  return platformNamed(platform).feedbackStep !== undefined && isGroupWork;
}

/** A platform that takes feedback back can place it only beside something that was handed in. */
export function getsOwnFeedback(imported: ImportedClass, work: Work): boolean {
  if (platformNamed(imported.platform).feedbackStep === undefined) return true;
  return work.feedbackName !== undefined && !sharesFeedback(imported, work);
}

// What a course says at the top of a handout.
import type { CourseVersion } from "@bingo-kit/assignment";
import { plural } from "@bingo-kit/basics";
import { DateTime } from "luxon";
import type { Penalty, Policy } from "../typed-files/policy.ts";
import type { Course, Unit } from "./read-course.ts";

/** It names no hidden check that still counts. */
export function versionForStudents({ name }: Course, unit: Unit): CourseVersion {
  const { assignment, checks, policy } = unit;
  const { adaptation } = assignment;
  const dropped = checks.filter(({ id }) => adaptation?.checkPoints[id] === 0);
  const lines = [
    `**${asMarkdown(name)}**`,
    "",
    ...[dueSentence(policy), lateSentence(policy)].flatMap((text) => (text ? `- ${text}` : [])),
  ];
  if (adaptation)
    lines.push(`- In this course, the checks add up to ${adaptation.fullScore} points.`);
  for (const { task, title } of dropped)
    lines.push(`- Not checked in task ${task}, and worth no points: ${asMarkdown(title)}.`);

  const isPublic = (id: string): boolean =>
    checks.some((check) => check.id === id && !check.hidden);
  const ofPublic = Object.entries(adaptation?.checkPoints ?? {}).filter(([id]) => isPublic(id));
  return {
    preface: lines.join("\n").trim(),
    adaptation: adaptation && { ...adaptation, checkPoints: Object.fromEntries(ofPublic) },
  };
}

export function describeDue({ due, timeZone }: Policy): string | undefined {
  if (due === undefined) return undefined;
  const time = DateTime.fromSeconds(due, { zone: timeZone ?? "UTC", locale: "en-GB" });
  return time.toFormat("cccc d MMMM yyyy 'at' HH:mm") + (timeZone ? `, ${timeZone} time` : "");
}

function dueSentence(policy: Policy): string | undefined {
  const due = describeDue(policy);
  return due && `Due ${asMarkdown(due)}.`;
}

function lateSentence({ latePenalty, perDay, maxLatePenalty }: Policy): string | undefined {
  if (!latePenalty?.amount) return undefined;
  const each = perDay ? " for each day begun" : "";
  const most = maxLatePenalty ? `, and at most ${describePenalty(maxLatePenalty)}` : "";
  return `Late work loses ${describePenalty(latePenalty)}${each}${most}.`;
}

function describePenalty({ amount, isPercent }: Penalty): string {
  return isPercent ? `${amount}% of the points that it earns` : plural(amount, "point");
}

function asMarkdown(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>&|~]/g, "\\$&");
}

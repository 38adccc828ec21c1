// Finds a function, class or method that is there, but not quite under the name that is asked for.
// Nothing is taken unless it is the only candidate, and the host is told.
import type { Namesake, NearName } from "../protocol.ts";
import { host } from "./host.ts";
import { getPrototypeOf, Original, parse, plainJson } from "./originals.ts";

export type Members = Record<string, unknown>;
type Asker = "host" | "program";

interface Candidate {
  kind: NearName["kind"];
  owner: Members;
  /** Its key in its owner, and the name that the code gives it. They differ for a default export. */
  name: string;
  found: string;
}

/** A file's name, and all that it declares at its top level. */
interface Module {
  stem: string;
  declared: Members;
}

const modules = new WeakMap<object, Module>();
const OBJECT_FALLBACK = fallbackBefore(Original.Object.prototype);
const CLASS_FALLBACK = fallbackBefore(Function.prototype);

export function createExports(): object {
  return Object.create(OBJECT_FALLBACK) as object;
}

/** Called when a file has run. From then on, its own code is helped in the same way as the host. */
export function noteDeclarations(
  exports: object,
  stem: string,
  declared: Members,
  classes: (() => void)[],
): void {
  modules.set(exports, { stem, declared });
  for (const made of classes) {
    if (getPrototypeOf(made) !== Function.prototype) continue;
    Reflect.setPrototypeOf(made, CLASS_FALLBACK);
    Reflect.setPrototypeOf(made.prototype as object, OBJECT_FALLBACK);
  }
}

export function isModule(target: object): boolean {
  return modules.has(target);
}

export function readMember(target: Members, name: string): unknown {
  if (name in target) return target[name];
  const near = findNear(target, name, "host");
  return near?.owner[near.name];
}

export function writeMember(target: Members, wanted: string, value: unknown): void {
  const near = wanted in target ? undefined : findNear(target, wanted, "host");
  target[near?.name ?? wanted] = value;
}

export function namesakeIn(target: Members, name: string): Namesake | undefined {
  const hasMethod = (owner: unknown): boolean =>
    typeof Object.getOwnPropertyDescriptor(Object(owner), name)?.value === "function";
  if (Object.hasOwn(target, name)) return "field";
  if (name in target) return "getter";
  if (hasMethod(target.constructor)) return "static";
  return typeof target === "function" && hasMethod(Reflect.get(target, "prototype"))
    ? "instance"
    : undefined;
}

/** A prototype that is reached only by a name that its object does not have. */
function fallbackBefore(base: object): object {
  return new Proxy(Object.create(base) as object, {
    get(_, key, receiver: Members): unknown {
      if (typeof key === "symbol" || key in base) return Reflect.get(base, key, receiver);
      const near = findNear(receiver, key, "program");
      return near?.owner[near.name];
    },
  });
}

function findNear(target: Members, wanted: string, asker: Asker): Candidate | undefined {
  const module = modules.get(target);
  const all = module ? inModule(target, module) : membersOf(target, "case");
  const spelling = module && wanted === "default" ? module.stem : wanted;
  const near = parse(
    host.namesNear(spelling, plainJson(all.map(({ found }) => found))),
  ) as string[];
  const candidates = all.filter(
    ({ owner, name, found }) =>
      near.includes(found) && (typeof owner[name] === "function" || (asker === "host" && !module)),
  );
  if (new Set(candidates.map(({ owner, name }) => owner[name])).size !== 1) return undefined;

  const [{ kind, found }] = candidates;
  host.tookNearName(
    plainJson({ kind, wanted, found, asker, isMember: !module } satisfies NearName),
  );
  return candidates[0];
}

function inModule(exports: Members, { stem, declared }: Module): Candidate[] {
  const candidates = membersOf(exports, "case").filter(({ name }) => name !== "default");
  const byDefault = Object.hasOwn(exports, "default") ? exports.default : undefined;
  if (typeof byDefault === "function") {
    // TypeScript calls a default export that has no name default_1.
    const found = /^(default_1)?$/.test(byDefault.name) ? stem : byDefault.name;
    candidates.push({ kind: "default", owner: exports, name: "default", found });
  } else if (byDefault instanceof Original.Object) {
    candidates.push(...membersOf(byDefault as Members, "default"));
  }
  return [...candidates, ...membersOf(declared, "unexported")];
}

function membersOf(owner: Members, kind: Candidate["kind"]): Candidate[] {
  const names: string[] = [];
  for (let link: object | null = owner; link; link = getPrototypeOf(link)) {
    if (link !== Original.Object.prototype && link !== Function.prototype)
      names.push(...Object.getOwnPropertyNames(link));
  }
  return names.map((name) => ({ kind, owner, name, found: name }));
}

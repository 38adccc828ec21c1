// Finds a function, class or method that is there, but not quite under the name that is asked for.
// Nothing is taken unless it is the only candidate, and the host has been told and agrees.
import type { Namesake, NearName } from "../protocol.ts";
import { host } from "./host.ts";
import { getPrototypeOf, Original } from "./originals.ts";

type Members = Record<string, unknown>;
type Asker = "host" | "program";

interface Candidate {
  kind: NearName["kind"];
  owner: Members;
  name: string;
}

/** For each file's exports: its name, and all that it declares at its top level. */
const modules = new WeakMap<object, { stem: string; declared: Members }>();

export function createExports(): object {
  return Object.create(fallbackBefore(Original.Object.prototype)) as object;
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
    Reflect.setPrototypeOf(made, fallbackBefore(Function.prototype));
    Reflect.setPrototypeOf(made.prototype as object, fallbackBefore(Original.Object.prototype));
  }
}

export function readMember(target: Members, name: string): unknown {
  if (name in target) return target[name];
  const near = findNear(target, name, "host");
  return near?.owner[near.name];
}

/** A file's own calls of a function do not go through its exports, so the declaration changes too. */
export function writeMember(target: Members, wanted: string, value: unknown): void {
  const { name = wanted } = (wanted in target ? undefined : findNear(target, wanted, "host")) ?? {};
  target[name] = value;
  const declared = modules.get(target)?.declared;
  if (!declared || typeof value !== "function") return;
  target[wanted] = value;
  try {
    if (name in declared) declared[name] = value;
  } catch {
    // A const stays as it is.
  }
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
  const candidates = (
    module ? inModule(target, module, wanted) : spelledLike(wanted, target, "case")
  ).filter(({ owner, name }) => typeof owner[name] === "function" || (asker === "host" && !module));
  if (new Set(candidates.map(({ owner, name }) => owner[name])).size !== 1) return undefined;

  const [{ kind, owner, name }] = candidates;
  const found = name === "default" ? (owner.default as () => void).name : name;
  const nearName: NearName = { kind, wanted, found, asker, isMember: !module };
  return host.acceptNearName(JSON.stringify(nearName)) ? candidates[0] : undefined;
}

function inModule(
  exports: Members,
  { stem, declared }: { stem: string; declared: Members },
  wanted: string,
): Candidate[] {
  const name = wanted === "default" ? stem : wanted;
  const candidates = spelledLike(name, exports, "case");
  const byDefault = Object.hasOwn(exports, "default") ? exports.default : undefined;
  if (typeof byDefault === "function") {
    // TypeScript calls a default export that has no name default_1.
    const own = /^(default_1)?$/.test(byDefault.name) ? stem : byDefault.name;
    if (isSameWord(own, name))
      candidates.push({ kind: "default", owner: exports, name: "default" });
  } else if (byDefault instanceof Original.Object) {
    candidates.push(...spelledLike(name, byDefault as Members, "default"));
  }
  return [...candidates, ...spelledLike(name, declared, "unexported")];
}

function spelledLike(wanted: string, owner: Members, kind: Candidate["kind"]): Candidate[] {
  const names: string[] = [];
  for (let link: object | null = owner; link; link = getPrototypeOf(link)) {
    if (link !== Original.Object.prototype && link !== Function.prototype)
      names.push(...Object.getOwnPropertyNames(link));
  }
  return names.filter((name) => isSameWord(name, wanted)).map((name) => ({ kind, owner, name }));
}

function isSameWord(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

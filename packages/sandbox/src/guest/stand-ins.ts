// Puts a function of the host's in the place of one of the program's.
import { isModule, readMember, type Members } from "./near-names.ts";

/** Far enough to reach a function in a namespace, class or object of a file's. */
const DEPTH = 2;

/** For each variable that a function was declared under, a way to change it. */
const variables: [held: unknown, set: (value: unknown) => void][] = [];
/** Each file's exports, and what it has declared. */
const owners: object[] = [];

export function noteVariable(held: unknown, set: (value: unknown) => void): void {
  variables[variables.length] = [held, set];
}

export function noteOwners(exports: object, declared: object): void {
  owners[owners.length] = exports;
  owners[owners.length] = declared;
}

/**
 * An object's method changes for that object alone. A file's function changes under every name
 * that the program has for it, since its callers may use any of them. Says whether it worked.
 */
export function putInPlace(target: Members, name: string, standIn: unknown): boolean {
  const original = readMember(target, name);
  if (!isModule(target))
    return Reflect.defineProperty(target, name, { value: standIn, configurable: true });
  if (typeof original !== "function") return Reflect.set(target, name, standIn);

  for (const variable of variables.filter(([held]) => held === original)) {
    variable[0] = standIn;
    variable[1](standIn);
  }
  return (
    owners.every((owner) => replaceIn(owner, original, standIn, DEPTH)) &&
    !owners.some((owner) => Object.values(owner).includes(original))
  );
}

/** A getter, as for a re-export, is left alone: it leads to one of the other places. */
function replaceIn(owner: object, original: unknown, standIn: unknown, depth: number): boolean {
  return Object.getOwnPropertyNames(owner).every((key) => {
    const { value } = Object.getOwnPropertyDescriptor(owner, key) as { value: unknown };
    if (value === original) return Reflect.set(owner, key, standIn);
    const held = owners.includes(owner) ? (owner as Members)[key] : value;
    const holdsMore = depth > 1 && Object(held) === held && !Array.isArray(held);
    return !holdsMore || replaceIn(held as object, original, standIn, depth - 1);
  });
}

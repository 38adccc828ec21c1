import { ROOT } from "../protocol.ts";
import { chargeWork, halt, WORK_PER_HOST_CALL } from "./budget.ts";
import { withCause } from "./errors.ts";
import { host } from "./host.ts";
import { meterBuiltIns } from "./meters.ts";
import { createExports, noteDeclarations } from "./near-names.ts";
import { nodeModule } from "./node/modules.ts";
import { noteOwners, noteVariable } from "./stand-ins.ts";
import { unawaited } from "./uncaught.ts";

/** Of a loop that has turned this often, the host needs only a rough count. */
const LONG_LOOP = 1024;

const loaded = Object.create(null) as Record<string, { exports: unknown } | undefined>;

/** Runs a file once, as CommonJS, and gives its exports. The host stops us if it cannot. */
export function load(path: string): unknown {
  const known = loaded[path];
  if (known) return known.exports;

  const factory = host.compiled[path] ?? host.compile(path) ?? halt();
  const module = { exports: createExports() };
  const filename = `${ROOT}/${path}`;
  const dirname = filename.slice(0, filename.lastIndexOf("/"));
  const meta = { url: `file://${filename}`, filename, dirname };

  const require = (specifier: string): unknown => {
    chargeWork(WORK_PER_HOST_CALL);
    if (specifier[0] !== "." && specifier[0] !== "/") return nodeModule(specifier);
    return load(host.resolve(path, specifier) ?? halt());
  };
  const loopTurned = (line: number, turns: number): void => {
    chargeWork(WORK_PER_HOST_CALL);
    meterBuiltIns();
    const isNews = turns < LONG_LOOP || turns % LONG_LOOP === 0;
    if (isNews && host.loopTurned(path, `${line}`, `${turns}`)) halt();
  };

  loaded[path] = module;
  try {
    const [declared, classes] = factory(
      module.exports,
      require,
      module,
      filename,
      dirname,
      meta,
      loopTurned,
      noItem,
      unawaited,
      noteVariable,
      setLength,
    )();
    const exports = Object(module.exports) as object;
    noteDeclarations(exports, filename.slice(dirname.length + 1, -".ts".length), declared, classes);
    noteOwners(exports, declared);
  } catch (error) {
    loaded[path] = undefined;
    throw error;
  }
  return module.exports;
}

/** Throws the TypeError for `list[index][key]`, in words that name the item. QuickJS's own do not. */
function noItem(name: string, list: Record<string, unknown>, index: string, key: unknown): never {
  const item = String(list[index]);
  const text = `${name}[${index}] is ${item}, so it has no property '${String(key)}'`;
  if (!Array.isArray(list)) throw new TypeError(text);
  const { length } = list;
  const cause = { kind: "no-item", list: name, index: Number(index), length } as const;
  throw withCause(new TypeError(`${text}. The length of ${name} is ${length}`), cause);
}

/** When QuickJS shortens an array that has gaps, it leaves some items behind. `splice` does not. */
function setLength(list: { length: unknown }, length: unknown): unknown {
  if (Array.isArray(list) && typeof length === "number" && length >= 0) list.splice(length);
  return (list.length = length);
}

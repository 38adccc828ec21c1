import { ROOT } from "../protocol.ts";
import { chargeWork, halt, WORK_PER_HOST_CALL } from "./budget.ts";
import { host } from "./host.ts";
import { meterBuiltIns } from "./meters.ts";
import { createExports, noteDeclarations } from "./near-names.ts";
import { nodeModule } from "./node/modules.ts";
import { unawaited } from "./uncaught.ts";

const loaded = Object.create(null) as Record<string, { exports: unknown } | undefined>;

/** Runs a file once, as CommonJS, and gives its exports. The host stops us if it cannot. */
export function load(path: string): unknown {
  const known = loaded[path];
  if (known) return known.exports;

  const factory = host.compile(path) ?? halt();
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
    host.loopTurned(path, `${line}`, `${turns}`);
  };

  loaded[path] = module;
  try {
    const declarations = factory(
      module.exports,
      require,
      module,
      filename,
      dirname,
      meta,
      loopTurned,
      noItem,
      unawaited,
    )();
    noteDeclarations(
      Object(module.exports) as object,
      filename.slice(dirname.length + 1, -".ts".length),
      ...declarations,
    );
  } catch (error) {
    loaded[path] = undefined;
    throw error;
  }
  return module.exports;
}

/** Throws Node's error for `list[index][key]`, and adds the cause. QuickJS's own names neither. */
function noItem(name: string, list: Record<string, unknown>, index: string, key: unknown): never {
  const item = String(list[index]);
  const length = Array.isArray(list) ? `, and its length is ${list.length}` : "";
  throw new TypeError(
    `Cannot read properties of ${item} (reading '${String(key)}'), because ${name}[${index}] is ${item}${length}`,
  );
}

// Writes a failing case as a program that a student can read and run.
import { Handle, type Exchange } from "@bingo-kit/sandbox";
import { inspect } from "node-inspect-extracted";
import { handlesIn } from "./exchanges.ts";

export interface WrittenCase {
  /** TypeScript, for the workspace's top folder. It calls `seedRandom`, which its host supplies. */
  code: string;
  /** The same, without its prints of the result and of what the call may have changed. */
  silentCode: string;
  /** The seed and first values that Math.random has while the files load. */
  firstSeed: [seed: number, values: number[]];
  /** The files that the check provided, and the lines that it typed. */
  files: Record<string, string>;
  typed: string[];
}

const WIDTH = 80;

export class CaseWriter {
  private readonly names = new Map<Handle, string>();
  private readonly imports = new Map<string, Set<string>>();
  private readonly lines: string[] = [];
  private readonly stored = new Map<unknown, unknown>();
  private readonly taken = new Set(["result", "seedRandom", "console"]);

  /** `all` holds the exchanges that were left out too, as one of them may have set the seed. */
  constructor(
    private readonly exchanges: readonly Exchange[],
    private readonly all: readonly Exchange[],
  ) {
    for (const { command, result } of all)
      if (command.operation === "store") this.stored.set(result, command.values[0]);
  }

  write(): WrittenCase {
    const last = this.exchanges[this.exchanges.length - 1];
    let seeding = this.seedingOf(this.all[0]);
    for (const exchange of this.exchanges) {
      if (this.seedingOf(exchange) !== seeding)
        this.writeSeed((seeding = this.seedingOf(exchange)));
      this.writeExchange(exchange, exchange === last);
    }
    const silentCode = [...this.importLines(), "", ...this.lines, ""].join("\n");
    return {
      code: silentCode + this.printsAfter(last),
      silentCode,
      firstSeed: this.seedOf(this.all[0]),
      files: last.files,
      typed: this.exchanges.flatMap(({ typed }) => typed),
    };
  }

  /** The latest exchange, up to this one, that seeded Math.random. */
  private seedingOf(exchange?: Exchange): Exchange | undefined {
    while (exchange && !exchange.seed) exchange = exchange.previous;
    return exchange;
  }

  private writeSeed(exchange?: Exchange): void {
    const [seed, values] = this.seedOf(exchange);
    this.lines.push(
      `seedRandom(${seed}${values.length > 0 ? `, ${JSON.stringify(values)}` : ""});`,
    );
  }

  private importLines(): string[] {
    return Array.from(this.imports, ([path, names]) => {
      const from = JSON.stringify(`./${path.replace(/\.ts$/, "")}`);
      return names.size > 0
        ? `import { ${[...names].join(", ")} } from ${from};`
        : `import ${from};`;
    });
  }

  /** The result, and each object that the last call may have changed. */
  private printsAfter({ command, target, wasAwaited }: Exchange): string {
    const assigned = this.exchanges.flatMap((exchange) =>
      exchange.command.operation === "set" ? exchange.command.values : [],
    );
    const changed = handlesIn([command.values, target, assigned])
      .filter((handle) => !this.isClassOrFile(handle))
      .flatMap((handle) => this.names.get(handle) ?? []);
    const prints = [...new Set(changed)].map((name) => `console.log("${name} is now", ${name});\n`);
    if (command.operation === "call" || command.operation === "construct") {
      const called = command.operation === "call" ? command.name : `new ${command.name}`;
      prints.unshift(`console.log("${called} gave %O", result);\n`);
    }
    return wasAwaited ? `result.then((result) => {\n  ${prints.join("  ")}});\n` : prints.join("");
  }

  private writeExchange({ command, target, result, fault }: Exchange, isLast: boolean): void {
    switch (command.operation) {
      case "load":
        this.imports.set(command.name, this.imports.get(command.name) ?? new Set());
        return;
      case "store":
        // Random values are written where they are used.
        if (this.exchanges.some(({ seed }) => seed?.[1] === result)) return;
        return this.declare(
          result,
          nameFor(command.values[0]),
          literal(command.values[0], this.names),
        );
      case "get":
        if (result instanceof Handle) this.names.set(result, this.member(target, command.name));
        return;
      case "set":
        this.lines.push(
          `${this.member(target, command.name)} = ${this.argumentsOf(command.values)};`,
        );
        return;
      case "construct": {
        const making = `new ${this.member(target, command.name)}(${this.argumentsOf(command.values)})`;
        const name = command.name[0].toLowerCase() + command.name.slice(1);
        return isLast ? this.finish(making) : this.declare(result, name, making);
      }
      case "call": {
        const call = `${this.member(target, command.name)}(${this.argumentsOf(command.values)})`;
        if (isLast) return this.finish(call);
        if (result instanceof Handle && !this.names.has(result))
          return this.declare(result, "value", call);
        this.lines.push(
          fault ? `try { ${call}; } catch {} // The check lets this throw.` : `${call};`,
        );
        return;
      }
      case "callEach":
        for (const [index, name] of command.names.entries()) {
          const own = command.values[index] as unknown[];
          const onlyAsks =
            (result as unknown[] | undefined)?.[index] !== undefined &&
            this.exchanges.length < this.all.length;
          if (!onlyAsks) this.lines.push(`${this.member(target, name)}(${this.argumentsOf(own)});`);
        }
    }
  }

  private finish(call: string): void {
    this.lines.push(`export const result = ${call};`);
  }

  private member(target: Handle | undefined, name: string): string {
    if (target?.kind !== "module") return `${literal(target, this.names)}.${name}`;
    this.imports.set(target.label, (this.imports.get(target.label) ?? new Set<string>()).add(name));
    return name;
  }

  /** A table gets a variable, so that it can be laid out in rows. */
  private argumentsOf(values: readonly unknown[]): string {
    const texts = values.map((value) => {
      const text = literal(value, this.names);
      if (!text.includes("\n")) return text;
      const name = this.freeName(nameFor(value));
      this.lines.push(`const ${name} = ${text};`);
      return name;
    });
    return texts.join(", ");
  }

  private declare(result: unknown, wanted: string, code: string): void {
    const name = this.freeName(wanted);
    if (result instanceof Handle) this.names.set(result, name);
    this.lines.push(`const ${name} = ${code};`);
  }

  private freeName(wanted: string): string {
    let name = wanted;
    for (let copy = 2; this.taken.has(name); copy++) name = `${wanted}${copy}`;
    this.taken.add(name);
    return name;
  }

  private isClassOrFile(handle: Handle): boolean {
    return handle.kind === "module" || this.names.get(handle) === handle.label;
  }

  private seedOf(exchange?: Exchange): WrittenCase["firstSeed"] {
    const [seed, values] = exchange?.seed ?? [0, []];
    return [seed, (this.stored.get(values) ?? values) as number[]];
  }
}

function nameFor(value: unknown): string {
  if (!Array.isArray(value)) return "values";
  return Array.isArray(value[0]) ? "rows" : "list";
}

function literal(value: unknown, names: ReadonlyMap<Handle, string>): string {
  if (value instanceof Handle) return names.get(value) ?? "undefined";
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value !== "object" || value === null) return inspect(value);
  const items = Object.entries(value).map(
    ([key, item]) =>
      (Array.isArray(value) ? "" : `${JSON.stringify(key)}: `) + literal(item, names),
  );
  const [opening, closing] = Array.isArray(value) ? "[]" : "{}";
  const line = opening + items.join(", ") + closing;
  const isTable =
    line.length > WIDTH && Object.values(value).every((item) => typeof item === "object");
  return isTable ? `${opening}\n${items.map((item) => `  ${item},\n`).join("")}${closing}` : line;
}

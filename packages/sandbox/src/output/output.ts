import { format, inspect } from "node-inspect-extracted";
import type { ConsoleMethod } from "../protocol.ts";
import { parseValues } from "../wire.ts";
import { Printed } from "./printed.ts";
import { drawTable } from "./table.ts";

const GROUP_INDENT = "  ";

/** What a program prints. It is kept on the host, where no fault of the guest can take it away. */
export class Output {
  private latest = new Printed();
  private indent = "";
  private readonly counts = new Map<string, number>();

  constructor(private readonly onPrint?: (text: string) => void) {}

  get printed(): Printed {
    return this.latest;
  }

  startCall(): void {
    this.latest.shorten();
    this.latest = new Printed();
  }

  print(method: Exclude<ConsoleMethod, "error">, text: string): void {
    const values = (): unknown[] => parseValues(text);
    switch (method) {
      case "write":
        return this.add(() => text);
      case "line":
        return this.addLines(() => text);
      case "log":
        return this.addLines(() => format(...values()));
      case "dir":
        return this.addLines(() => inspect(...(values() as [unknown])));
      case "table":
        return this.addLines(() => drawTable(values()));
      case "count":
        return this.count(format(values().at(0) ?? "default"));
      case "countReset":
        return void this.counts.delete(format(values().at(0) ?? "default"));
      case "group":
        if (values().length > 0) this.print("log", text);
        this.indent += GROUP_INDENT;
        return;
      case "groupEnd":
        this.indent = this.indent.slice(GROUP_INDENT.length);
    }
  }

  private count(label: string): void {
    const count = (this.counts.get(label) ?? 0) + 1;
    this.counts.set(label, count);
    this.addLines(() => `${label}: ${count}`);
  }

  private addLines(lines: () => string): void {
    const { indent } = this;
    this.add(() => `${indent}${lines().replaceAll("\n", `\n${indent}`)}\n`);
  }

  private add(piece: () => string): void {
    this.latest.add(piece);
    this.onPrint?.(piece());
  }
}

// Picks the exchanges that make up a failing case out of all that a check has asked of the program.
import { Handle, type Exchange } from "@bingo-kit/sandbox";

/** One case of a check: its input, and the requests that it made of the program. */
export interface CaseRecord {
  input?: () => string;
  /** The last exchange before the case began. */
  before?: Exchange;
  last?: Exchange;
}

/** Everything since the program started, as far as the case's last call. */
export function allExchanges({ last }: CaseRecord): Exchange[] {
  const exchanges: Exchange[] = [];
  for (let exchange = last; exchange; exchange = exchange.previous) exchanges.push(exchange);
  exchanges.reverse();
  return exchanges.slice(0, exchanges.findLastIndex(isAction) + 1);
}

/** The last call, with what made its objects and what the case has done to them. */
export function caseExchanges(record: CaseRecord): Exchange[] {
  const exchanges = allExchanges(record);
  const start = record.before ? exchanges.indexOf(record.before) + 1 : 0;
  const involved = new Set<Handle>();
  const chosen: Exchange[] = [];
  for (const [index, exchange] of [...exchanges.entries()].reverse()) {
    const objects = handlesIn([exchange.target, exchange.command.values]).filter(
      ({ kind }) => kind !== "module",
    );
    const makesOne =
      handlesIn([exchange.result]).some((handle) => involved.has(handle)) &&
      exchange.command.operation !== "callEach";
    const changesOne =
      index >= start && isAction(exchange) && objects.some((handle) => involved.has(handle));
    if (chosen.length > 0 && !makesOne && !changesOne) continue;
    chosen.unshift(exchange);
    for (const handle of handlesIn([exchange.target, exchange.command.values, exchange.seed]))
      involved.add(handle);
  }
  return chosen;
}

/** The names of the functions, methods and classes that the exchanges call. */
export function namesCalledIn(exchanges: readonly Exchange[]): string[] {
  return exchanges.flatMap(({ command }) =>
    "names" in command ? command.names : "name" in command ? command.name : [],
  );
}

export function handlesIn(values: readonly unknown[] = []): Handle[] {
  return values.flatMap((value) => {
    if (value instanceof Handle) return value;
    return Array.isArray(value) ? handlesIn(value) : [];
  });
}

/** Reading a value is not part of a case, and nor is a list of calls that all give one. */
function isAction({ command, result, fault }: Exchange): boolean {
  if (command.operation === "get" || command.operation === "read") return false;
  return (
    command.operation !== "callEach" ||
    fault !== undefined ||
    command.names.some((_, at) => (result as unknown[])[at] === undefined)
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props<Name extends string> {
  label: string;
  names: readonly Name[];
  chosen: Name;
  choose: (name: Name) => void;
  draw?: (name: Name) => ComponentChildren;
}

export const ARROW_MOVES: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** One stop for the Tab key. The arrow keys move within it. */
export function Tabs<Name extends string>({
  label,
  names,
  chosen,
  choose,
  draw = String,
}: Props<Name>): VNode {
  const list = useRef<HTMLDivElement>(null);
  // Where the tabs scroll, the chosen one is kept in view. The page around them does not move.
  useLayoutEffect(() => {
    const tab = list.current?.querySelector<HTMLElement>('[aria-selected="true"]');
    if (tab && list.current) list.current.scrollLeft = tab.offsetLeft - list.current.offsetLeft;
  }, [chosen]);
  const onKeyDown = ({
    key,
    currentTarget,
  }: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const move = ARROW_MOVES[key];
    if (!move) return;
    const index = (names.indexOf(chosen) + move + names.length) % names.length;
    choose(names[index]);
    currentTarget.querySelectorAll("button")[index].focus();
  };
  return (
    <div ref={list} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          role="tab"
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => choose(name)}
        >
          {draw(name)}
        </button>
      ))}
    </div>
  );
}

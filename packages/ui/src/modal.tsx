import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  label: string;
  /** `answer` is the value of the button that closed it, and is otherwise empty. */
  onClose: (answer: string) => void;
  children: ComponentChildren;
}

/** A dialog that opens when it is drawn. It takes the focus and the keys from the page behind it. */
export function Modal({ label, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-label={label}
      onClose={({ currentTarget }) => onClose(currentTarget.returnValue)}
    >
      {children}
    </dialog>
  );
}

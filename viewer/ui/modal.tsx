import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  label: string;
  class?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that is open for as long as it is rendered. The browser traps the focus, and restores it afterwards. */
export function Modal({ label, class: name, onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={`modal ${name ?? ''}`} aria-label={label} onClose={onClose} closedby="any">
      {children}
    </dialog>
  );
}

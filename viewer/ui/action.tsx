import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { wordingOf } from '../../crawler-core/util/index.ts';
import { say } from '../i18n/index.ts';
import { Button } from './button.tsx';

interface Action {
  busy: boolean;
  error: string | undefined;
  /**
   * Does nothing while busy. Otherwise calls `work` synchronously, as Firefox shows a permission prompt only if it is
   * requested during the click event.
   */
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Runs a button's asynchronous work. It ignores clicks while busy, and keeps the error for display. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    try {
      await work();
    } catch (failure) {
      setError(say(wordingOf(failure)));
    } finally {
      setBusy(false);
    }
  }
  return { busy, error, run };
}

export function ActionError({ action }: { action: Pick<Action, 'error'> }): VNode | null {
  if (!action.error) return null;
  return (
    <p class="problem" role="alert">
      {action.error}
    </p>
  );
}

/** A button that runs `work`, with the error beside it if that fails. */
export function ActionButton({ work, ...props }: ComponentProps<typeof Button> & { work(): Promise<unknown> }): VNode {
  const action = useAction();
  return (
    <>
      <Button {...props} onClick={() => action.run(work)} />
      <ActionError action={action} />
    </>
  );
}

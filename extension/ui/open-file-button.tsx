import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { UserError } from '../../crawler-core/util/index.ts';
import { t } from '../../viewer/i18n/index.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { readFile } from './read-file.ts';

interface Props {
  maxBytes: number;
  onOpen(text: string, name: string): Promise<unknown>;
  children: ComponentChildren;
}

export function OpenFileButton({ maxBytes, onOpen, children }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const action = useAction();
  async function open(field: HTMLInputElement): Promise<void> {
    const [file] = field.files ?? [];
    // Clearing the field lets the same file be chosen again.
    field.value = '';
    if (!file) return;
    if (file.size > maxBytes) throw new UserError(t('fileTooLarge', file.name, maxBytes / 2 ** 20));
    await onOpen(await readFile(file), file.name);
  }
  return (
    <>
      <Button disabled={action.busy} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".json"
        hidden
        onChange={({ currentTarget }) => action.run(() => open(currentTarget))}
      />
      <ActionError action={action} />
    </>
  );
}

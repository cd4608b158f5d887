import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/index.ts';

const SHOWN_MS = 1500;

/** A report that is served over plain http has no `navigator.clipboard`, but may still answer a copy event. */
async function copyText(text: string): Promise<boolean> {
  if (navigator.clipboard)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const fill = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.addEventListener('copy', fill, { once: true });
  return document.execCommand('copy');
}

interface Props {
  text(): string;
  onCopied?(): void;
  children: string;
}

export function CopyButton({ text, onCopied, children }: Props): VNode {
  const [outcome, setOutcome] = useState<string>();
  async function copy(): Promise<void> {
    const isCopied = await copyText(text());
    setOutcome(isCopied ? t('copied') : t('failed'));
    if (isCopied) onCopied?.();
    setTimeout(() => setOutcome(undefined), SHOWN_MS);
  }
  // The label keeps its width, so that the buttons beside it do not move.
  return (
    <button type="button" class="button copy" onClick={copy}>
      <span style={{ visibility: outcome && 'hidden' }}>{children}</span>
      <span role="status">{outcome}</span>
    </button>
  );
}

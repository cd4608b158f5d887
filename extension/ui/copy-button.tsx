import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../viewer/i18n/index.ts';

const SHOWN_MS = 1500;

export function CopyButton({ text, children }: { text: () => string; children: string }): VNode {
  const [outcome, setOutcome] = useState<string>();
  async function copy(): Promise<void> {
    const note = await navigator.clipboard.writeText(text()).then(
      () => t('copied'),
      () => t('failed'),
    );
    setOutcome(note);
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

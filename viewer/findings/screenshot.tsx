import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../i18n/index.ts';

/** A long page is shrunk to fit the window, and a click shows it at its own size. It is never cropped. */
export function Screenshot({ src, of }: { src: string; of: string }): VNode {
  const [isEnlarged, setEnlarged] = useState(false);
  return (
    <button type="button" class="screenshot" aria-pressed={isEnlarged} onClick={() => setEnlarged(!isEnlarged)}>
      <img src={src} alt={t('screenshotOf', of)} />
    </button>
  );
}

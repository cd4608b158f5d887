import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../viewer/i18n/index.ts';
import { Button } from '../../viewer/ui/button.tsx';

/** Asks whether sites' scripts may run. It is shown once, before the first crawl. */
export function ScriptsQuestion({ onAnswer }: { onAnswer(runsScripts: boolean): void }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  // The second click of a double click on "Crawl this site" is ignored.
  const answer = (runsScripts: boolean) => (event: MouseEvent) => void (event.detail < 2 && onAnswer(runsScripts));
  return (
    <div class="stack scripts-question">
      <h2 ref={heading} tabIndex={-1}>
        {t('askToRunScripts')}
      </h2>
      <p>{t('whyRunScripts')}</p>
      <p class="muted">
        {t('renderingIsOn')} {t('askedOnce')}
      </p>
      <div class="stack">
        <Button tone="primary" onClick={answer(true)}>
          {t('runScriptsRecommended')}
        </Button>
        <Button onClick={answer(false)}>{t('crawlWithoutScripts')}</Button>
      </div>
    </div>
  );
}

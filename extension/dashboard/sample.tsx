import '../content/marks.css';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DEFAULT_SETTINGS, linksInText, listsOf, warningsOf } from '../../crawler-core/workflows/index.ts';
import { t } from '../../viewer/i18n/index.ts';

const LINKS = ['example.org/minutes', 'hxxp://prize[.]example[.]net/claim', 'https://paypal.com@pay.example.net/'];

/** A few lines of chat, found, judged and painted as on any page. */
export function Sample(): VNode {
  const box = useRef<HTMLParagraphElement>(null);
  const text = t('sampleText', ...LINKS);
  useEffect(() => {
    const node = box.current?.firstChild;
    if (!node) return;
    const plain = new Highlight();
    const suspect = new Highlight();
    for (const { start, end, ...link } of [...linksInText(text)].flat()) {
      const isSuspect = warningsOf(link, undefined, listsOf(DEFAULT_SETTINGS)).length > 0;
      const range = new StaticRange({ startContainer: node, startOffset: start, endContainer: node, endOffset: end });
      (isSuspect ? suspect : plain).add(range);
    }
    CSS.highlights.set('linksift-link', plain).set('linksift-suspect', suspect);
    return () => CSS.highlights.clear();
  }, [text]);
  return (
    <figure class="sample">
      <p ref={box}>{text}</p>
      <figcaption class="muted">{t('sampleLegend')}</figcaption>
    </figure>
  );
}

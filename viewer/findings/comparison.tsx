import type { ComponentChildren, VNode } from 'preact';
import type { View } from '../../crawler-core/model/index.ts';
import { formatInstant } from '../format.ts';
import { t } from '../i18n/index.ts';
import { UrlList, UrlText } from '../ui/url.tsx';
import { HopList } from './hops.tsx';
import { Passages } from './passages.tsx';
import { Screenshot } from './screenshot.tsx';
import './comparison.css';

export interface ComparedView {
  name: string;
  view: View;
  isAtFault?: boolean;
}

interface Row {
  label: string;
  /** Returns a falsy value when the view has nothing to show. */
  show(view: View, name: string): ComponentChildren;
  empty?: string;
}

/** A report may come from anywhere, and any other URL could make a request or be a document. */
const JPEG = /^data:image\/jpeg;base64,[\w+/=]+$/;

/** No URL here is a link: it may be spam, or a hacked page that leads to some. */
const rowsWith = (textLabel: string): Row[] => [
  { label: t('requests'), show: ({ hops }) => <HopList hops={hops} Url={UrlText} unanswered={t('notLoaded')} /> },
  { label: t('scriptThatRedirected'), show: ({ script }) => script && <pre dir="ltr">{script}</pre> },
  { label: t('title'), show: ({ title }) => title && <bdi>{title}</bdi> },
  { label: t('canonical'), show: ({ canonical }) => canonical && <UrlText url={canonical} /> },
  { label: textLabel, show: ({ text }) => text.length > 0 && <Passages text={text} /> },
  { label: t('standsAfter'), show: ({ follows }) => follows && <Passages text={[follows]} /> },
  { label: t('linksOnlyHere'), show: ({ links }) => links.length > 0 && <UrlList class="passages" urls={links} /> },
  {
    label: t('requestHeaders'),
    show: ({ headers }) => (
      <pre dir="ltr">
        {Object.entries(headers)
          .map(([name, value]) => `${name}: ${value}`)
          .join('\n')}
      </pre>
    ),
  },
  {
    label: t('screenshot'),
    show: ({ screenshot = '' }, name) => JPEG.test(screenshot) && <Screenshot src={screenshot} of={name} />,
    empty: t('noScreenshot'),
  },
];

/** Views of a page side by side, row for row. A row that no side can fill is left out. */
export function Comparison({ sides, textLabel }: { sides: ComparedView[]; textLabel: string }): VNode {
  const rows = rowsWith(textLabel).filter(({ show }) => sides.some(({ view, name }) => show(view, name)));
  return (
    <div class="comparison" style={{ '--rows': rows.length + 1 }}>
      {sides.map(({ name, view, isAtFault }) => (
        <section key={name} class={isAtFault ? 'side tone-error' : 'side'}>
          <header>
            <h3>{name}</h3>
            <p class="muted">
              {view.rendered ? t('rendered') : t('fetched')} <time dateTime={view.at}>{formatInstant(view.at)}</time>
            </p>
          </header>
          {rows.map(({ label, show, empty = t('nothingHere') }) => (
            <div key={label}>
              <h4>{label}</h4>
              {show(view, name) || <span class="muted">{empty}</span>}
            </div>
          ))}
        </section>
      ))}
    </div>
  );
}

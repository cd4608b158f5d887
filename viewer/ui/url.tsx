import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { isWebUrl, readableUrl } from '../urls.ts';

/** URLs that must not open by a click, wherever they are shown. */
export const UnsafeUrls = createContext<ReadonlySet<string>>(new Set());

export function UrlText({ url }: { url: string }): VNode {
  return <span dir="ltr">{readableUrl(url)}</span>;
}

/** The only way that a crawled URL becomes a link. Anything but http(s) stays text. */
export function UrlLink({ url }: { url: string }): VNode {
  const unsafe = useContext(UnsafeUrls);
  if (!isWebUrl(url) || unsafe.has(url)) return <UrlText url={url} />;
  return (
    <a dir="ltr" href={url} target="_blank" rel="noreferrer">
      {readableUrl(url)}
    </a>
  );
}

interface UrlListProps {
  urls: string[];
  class?: string;
  /** `UrlText` unless given. */
  Url?: typeof UrlText;
  /** Further items. */
  children?: ComponentChildren;
}

export function UrlList({ urls, class: className, Url = UrlText, children }: UrlListProps): VNode {
  return (
    <ul class={className}>
      {urls.map((url) => (
        <li key={url}>
          <Url url={url} />
        </li>
      ))}
      {children}
    </ul>
  );
}

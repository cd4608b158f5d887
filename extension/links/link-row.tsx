import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import browser from 'webextension-polyfill';
import { defang, hostOf, isWebUrl, unwrap } from '../../crawler-core/urls/index.ts';
import {
  type CountedLink,
  type DomainToggle,
  isExpandable,
  type LinkSettings,
  type LinkVerdict,
  listsOf,
  toggleDomain,
  VERDICT_TONES,
  warningsOf,
} from '../../crawler-core/workflows/index.ts';
import { formatDate, formatNumber } from '../../viewer/format.ts';
import { say, t } from '../../viewer/i18n/index.ts';
import { keyed } from '../../viewer/i18n/translator.ts';
import { ActionError, useAction } from '../../viewer/ui/action.tsx';
import { Button } from '../../viewer/ui/button.tsx';
import { CopyButton } from '../../viewer/ui/copy-button.tsx';
import { type Term, Terms } from '../../viewer/ui/terms.tsx';
import { UrlText } from '../../viewer/ui/url.tsx';
import { send } from '../messages.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { ask } from './messages.ts';

/** A link of a page, of the log or of pasted text. */
export interface ListedLink extends CountedLink {
  page?: string;
  firstSeen?: number;
  lastSeen?: number;
  verdict?: LinkVerdict;
  /** Scrolls the link's page to it. */
  reveal?(): void;
}

interface Props {
  link: ListedLink;
  settings: LinkSettings;
}

export const warningsFor = (link: ListedLink, settings: LinkSettings, redirectsTo = link.verdict?.endsAt): string[] =>
  warningsOf({ ...link, redirectsTo }, link.page, listsOf(settings)).map(say);

/** A row is not an anchor: a click opens the details, and only a button in there opens the link. */
export function LinkRow({ link, settings }: Props): VNode {
  const [isOpen, setOpen] = useState(false);
  const state = link.verdict?.state;
  return (
    <li>
      <details class="link" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <span class="link-url one-line">
            <UrlText url={unwrap(link.url)} />
          </span>
          {warningsFor(link, settings).length > 0 && <span class="badge tone-error">{t('suspect')}</span>}
          {state && <span class={`badge tone-${VERDICT_TONES[state]}`}>{t(`verdict_${keyed(state)}`)}</span>}
          {link.count > 1 && <span class="badge">×{formatNumber(link.count)}</span>}
          {link.lastSeen && <span class="muted link-date">{formatDate(link.lastSeen)}</span>}
        </summary>
        {isOpen && <Details link={link} settings={settings} />}
      </details>
    </li>
  );
}

function Details({ link, settings }: Props): VNode {
  const [expanded, setExpanded] = useState<string>();
  const [asking, setAsking] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: 'nearest' }), []);
  const action = useAction();
  const destination = expanded ?? unwrap(link.url);
  const end = expanded ?? link.verdict?.endsAt ?? destination;
  const warnings = warningsFor(link, settings, expanded);
  const open = (): Promise<unknown> => browser.tabs.create({ url: link.url });
  const expand = async (): Promise<void> => setExpanded(await ask('expand', link.url));
  const showUrl = (url: string | undefined): ComponentChildren => (url && isWebUrl(url) ? <UrlText url={url} /> : url);
  const facts: Term[] = [
    [t('writtenAs'), link.url !== unwrap(link.url) && showUrl(link.url)],
    [t('leadsTo'), showUrl(expanded ?? link.verdict?.endsAt)],
    [t('firstSeen'), link.firstSeen && formatDate(link.firstSeen)],
    [t('lastSeen'), link.lastSeen && formatDate(link.lastSeen)],
    [t('seenOn'), link.lastSeen && showUrl(link.page)],
  ];

  return (
    <div ref={box} class="link-details">
      {warnings.length > 0 && <p class="problem">{warnings.join(' ')}</p>}
      {link.verdict && <p>{say(link.verdict)}</p>}
      <Terms terms={facts} />
      <div class="actions">
        {link.reveal && <Button onClick={link.reveal}>{t('scrollToIt')}</Button>}
        {isWebUrl(link.url) && (
          <Button onClick={() => (warnings.length ? setAsking(true) : action.run(open))}>{t('open')}</Button>
        )}
        <CopyButton text={() => destination}>{t('copy')}</CopyButton>
        <CopyButton text={() => defang(destination)}>{t('copyDefanged')}</CopyButton>
        {isExpandable(link.url) && (
          <Button aria-busy={action.busy} onClick={() => action.run(expand)}>
            {t('expand')}
          </Button>
        )}
        <DomainButtons urls={[end, unwrap(link.url), link.url]} settings={settings} />
        <ActionError action={action} />
      </div>
      {asking && (
        <Confirmation
          title={t('openThisSuspectLinkTo', hostOf(end))}
          label={t('openAnyway')}
          onConfirm={open}
          onClose={() => setAsking(false)}
        >
          {warnings.join(' ')}
        </Confirmation>
      )}
    </div>
  );
}

const DOMAIN_LABELS = {
  trusted: ({ domain, isListed }: DomainToggle) =>
    isListed ? t('stopTrustingDomain', domain) : t('trustDomain', domain),
  blocked: ({ domain, isListed }: DomainToggle) => (isListed ? t('unblockDomain', domain) : t('blockDomain', domain)),
};

function DomainButtons({ urls, settings }: { urls: [string, ...string[]]; settings: LinkSettings }): VNode {
  const action = useAction();
  return (
    <>
      {(['trusted', 'blocked'] as const).map((list) => {
        const toggle = toggleDomain(urls, list, settings);
        return (
          toggle && (
            <Button key={list} onClick={() => action.run(() => send('changeSettings', toggle.change))}>
              {DOMAIN_LABELS[list](toggle)}
            </Button>
          )
        );
      })}
      <ActionError action={action} />
    </>
  );
}

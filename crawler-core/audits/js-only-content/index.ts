import { type PageRecord, renderOf } from '../../profile/page-record.ts';
import { scriptedText } from '../../profile/scripted-text.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { sizeOf } from '../../text/words.ts';
import type { Audit, Judge } from '../audit.ts';
import { excerpt } from '../evidence.ts';
import type { RawFinding } from '../kind-info.ts';
import { appCauses } from './apps.ts';
import { MESSAGES } from './messages.ts';

function jsOnlyContent({ url, visit, served, views }: PageRecord, site: SiteProfile): RawFinding | undefined {
  const template = site.templateOf(url);
  const render = renderOf(views);
  if (visit.redirect || !served.content || !render?.content || !scriptedText(served, render, template))
    return undefined;
  const text = template.prose(render.content);
  const evidence = { served: sizeOf(template.prose(served.content)), rendered: sizeOf(text), text: excerpt(text) };
  return { kind: 'js-only-content', url, related: [], ...MESSAGES.onlyByScript(), evidence };
}

function judge(): Judge {
  const scriptsByUrl = new Map<string, string[]>();
  return {
    page(record, site) {
      const finding = jsOnlyContent(record, site);
      if (finding) scriptsByUrl.set(record.url, record.visit.page?.digest?.scripts ?? []);
      return finding;
    },
    causes: (findings) => appCauses(findings, scriptsByUrl),
  };
}

export const audit: Audit = { kinds: ['js-only-content'], judge };

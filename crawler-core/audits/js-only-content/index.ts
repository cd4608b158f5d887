import { type PageRecord, renderOf } from '../../profile/page-record.ts';
import { scriptedText } from '../../profile/scripted-text.ts';
import type { SiteProfile } from '../../profile/site.ts';
import { sizeOf } from '../../text/words.ts';
import { hostOf } from '../../urls/web-url.ts';
import type { Audit, Results } from '../audit.ts';
import { excerpt } from '../evidence.ts';

function jsOnlyContent({ url, visit, served, views }: PageRecord, site: SiteProfile): Results {
  const template = site.templateOf(url);
  const render = renderOf(views);
  if (visit.redirect || !served.content || !render?.content || !scriptedText(served, render, template)) return [];
  const text = template.prose(render.content);
  const evidence = { served: sizeOf(template.prose(served.content)), rendered: sizeOf(text), text: excerpt(text) };
  const message = 'Its main content exists only after scripts run.';
  const group = `Pages drawn by the scripts of ${hostOf(url)}`;
  return [{ kind: 'js-only-content', url, related: [], message, group, evidence }];
}

export const audit: Audit = { kinds: ['js-only-content'], judge: () => ({ page: jsOnlyContent }) };

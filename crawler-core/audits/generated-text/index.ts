import type { PageRecord } from '../../profile/page-record.ts';
import type { SiteProfile } from '../../profile/site.ts';
import type { Template } from '../../profile/template.ts';
import { memoizeWeakly } from '../../util/memoize.ts';
import { listed, type Phrased } from '../../util/phrases.ts';
import type { Audit, Results } from '../audit.ts';
import { examine } from './examine.ts';
import type { GeneratedTextEvidence } from './kinds.ts';
import { MESSAGES } from './messages.ts';
import model from './models/weights.json' with { type: 'json' };
import { rarityAmong } from './rarity.ts';
import { chanceOf, DEFAULT_THRESHOLD, signalsOf, type TextAnalysis } from './signals.ts';

const rarityIn = memoizeWeakly((template: Template) => rarityAmong(template.pages.map(template.main)));

function describe(evidence: GeneratedTextEvidence): Phrased {
  if (evidence.sign !== 'stuffing') return MESSAGES[evidence.sign]();
  const keywords = evidence.keywords.map(({ phrase, count }) => MESSAGES.keyword(phrase, count));
  return MESSAGES.stuffing(listed('commas', keywords));
}

function generatedText({ url, shown: { content } }: PageRecord, site: SiteProfile): Results {
  if (!content) return [];
  const template = site.templateOf(url);
  const threshold = site.options.thresholds['generated-text'] ?? DEFAULT_THRESHOLD;
  const isAimless = (analysis: TextAnalysis): boolean => chanceOf(signalsOf(analysis), model) > threshold;
  const evidence = examine(template.main(content), (prose) => rarityIn(template)(prose), isAimless);
  if (evidence === 'unjudged-language') return [{ kind: 'not-judged', url, reason: evidence }];
  return evidence ? [{ kind: 'generated-text', url, ...describe(evidence), evidence }] : [];
}

export const audit: Audit = { kinds: ['generated-text'], judge: () => ({ page: generatedText }) };

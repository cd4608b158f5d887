import type { Severity, Summary } from '../crawler-core/model/index.ts';
import type { Sight } from '../crawler-core/report/index.ts';
import { t } from './i18n/index.ts';

interface Verdict {
  tone: Severity | 'good';
  sign: string;
  text: string;
}

/** How the site is doing, in a few words. Only a crawl that saw all of it can call it healthy. */
export function verdictOf({ findings }: Summary, { extent }: Sight): Verdict {
  if (extent === 'none') return { tone: 'error', sign: '?', text: t('nothingIsKnownOfItsLinks') };
  if (findings.error > 0) return { tone: 'error', sign: '!', text: t('errorsToFix', findings.error) };
  if (findings.warning > 0) return { tone: 'warning', sign: '!', text: t('warningsToLookAt', findings.warning) };
  if (extent === 'part') return { tone: 'warning', sign: '?', text: t('noErrorsInThatPart') };
  return { tone: 'good', sign: '✓', text: findings.notice > 0 ? t('noErrorsOrWarnings') : t('noProblemsFound') };
}

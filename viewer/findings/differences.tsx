import type { VNode } from 'preact';
import type { TextComparison } from '../../crawler-core/audits/index.ts';
import { formatPercent } from '../format.ts';
import { t } from '../i18n/index.ts';
import { UrlLink } from '../ui/url.tsx';
import './differences.css';

/** Where two pages differ, each place within its sentence. */
export function Differences({ comparison }: { comparison: TextComparison }): VNode {
  const { first, second, similarity, changes, differences, partial } = comparison;
  return (
    <section class="differences">
      <h3>
        {t('alikeWithDifferences', formatPercent(similarity), changes)}
        {changes > differences.length && t('ofWhichTheFirst', differences.length)}
      </h3>
      <p>
        <del>{t('onlyOn')}</del> <UrlLink url={first} />
        <br />
        <ins>{t('onlyOn')}</ins> <UrlLink url={second} />
      </p>
      <ul class="passages">
        {differences.map((difference, index) => (
          <li key={index} dir="auto">
            {difference.before}
            {difference.first && <del>{difference.first}</del>}
            {difference.second && <ins>{difference.second}</ins>}
            {difference.after}
          </li>
        ))}
      </ul>
      {changes === 0 && !partial && <p class="muted">{t('theWordsAreTheSame')}</p>}
      {partial && <p class="muted">{t('theseTextsAreLong')}</p>}
    </section>
  );
}

import type { VNode } from 'preact';
import type { Finding } from '../../crawler-core/model/index.ts';
import { useReportContext } from '../context.ts';
import { formatDate } from '../format.ts';
import { t } from '../i18n/index.ts';

const TONES = { present: 'error', untested: 'warning', fixed: 'good' } as const;

/** What a recheck found. A group shows its worst outcome, and is fixed only if all of it is. */
export function RecheckBadge({ findings }: { findings: Finding[] }): VNode | null {
  const { tools } = useReportContext();
  const notes = findings.map(({ id }) => tools?.rechecks[id]);
  const note =
    notes.find((each) => each?.outcome === 'present') ??
    notes.find((each) => each?.outcome === 'untested') ??
    (notes.every(Boolean) ? notes[0] : undefined);
  if (!note) return null;
  return (
    <span class={`badge tone-${TONES[note.outcome]}`} title={t('recheckedAt', formatDate(note.at))}>
      {t(`rechecked_${note.outcome}`, formatDate(note.at))}
    </span>
  );
}

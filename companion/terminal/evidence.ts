/** Prints the evidence for a soft 404 or cloaking: the two responses that were compared. */

import colors from 'picocolors';
import { CLUE_NAMES } from '../../crawler-core/audits/index.ts';
import type { CloakingDifference, EvidenceByKind, Finding, View } from '../../crawler-core/model/index.ts';
import { nameSides } from '../../crawler-core/report/index.ts';
import { capitalised, type Worded } from '../../crawler-core/util/index.ts';
import { defangOffSite } from './defang-off-site.ts';
import { shorten } from './text.ts';

const MAX_ITEMS = 3;

type Field = [label: string, values: string[]];

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const hopsOf = ({ hops }: View): string[] =>
  hops.map(({ url, status, via }) => `${status ?? 'not loaded:'} ${url}${via ? `, then by ${via} to` : ''}`);

function sideLines(name: string, fields: Field[], home: string): string[] {
  const lines = fields.flatMap(([label, values]) => {
    // Every hop of a redirect chain is shown, since the last one matters most.
    const shown = label === 'answer' ? values : values.slice(0, MAX_ITEMS).map(shorten);
    const more = values.length > shown.length ? [`… and ${values.length - shown.length} more`] : [];
    return [...shown.map((value) => defangOffSite(value, home)), ...more].map(
      (value, index) => `  ${colors.dim((index === 0 ? label : '').padEnd(9))} ${value}`,
    );
  });
  return [colors.bold(name), ...lines];
}

function cloakingLines(evidence: CloakingDifference, home: string): string[] {
  const { ordinary, other } = evidence;
  const differing = (view: View, field: 'title' | 'canonical'): string[] =>
    ordinary[field] !== other[field] && view[field] ? [view[field]] : [];
  const fieldsOf = (view: View): Field[] => [
    ['answer', hopsOf(view)],
    ['script', view.script ? [view.script] : []],
    ['title', differing(view, 'title')],
    ['canonical', differing(view, 'canonical')],
    ['only here', view.text],
    ['after', view.follows ? [view.follows] : []],
    ['links', view.links],
  ];
  const lines = (name: Worded, view: View): string[] => sideLines(capitalised(name.message), fieldsOf(view), home);
  const names = nameSides(evidence);
  return [...lines(names[0], ordinary), ...lines(names[1], other)];
}

function soft404Lines({ page, probe, scores, score, sibling }: EvidenceByKind['soft-404'], home: string): string[] {
  const fieldsOf = (view: View): Field[] => [
    ['answer', hopsOf(view)],
    ['title', view.title ? [view.title] : []],
    ['text', view.text],
  ];
  const likeness =
    scores &&
    `Alike by ${percent(scores.words)} in words and ${percent(scores.tags)} in markup; ${percent(scores.threshold)} in words counts as the same page.`;
  return [
    ...sideLines('The linked page', fieldsOf(page), home),
    ...(probe ? sideLines('An invented address', fieldsOf(probe), home) : []),
    ...(sibling ? sideLines('A similar page', fieldsOf(sibling), home) : []),
    ...(likeness ? [likeness] : []),
    ...(score ? [`It scores ${score.total}, and ${score.threshold} counts as missing:`] : []),
    ...(score?.clues.map(({ clue, points }) => `  ${String(points).padStart(2)}  ${CLUE_NAMES[clue]().message}`) ?? []),
  ];
}

export function evidenceLines({ kind, url, evidence }: Finding): string[] {
  if (kind === 'cloaking') return [evidence, ...(evidence.more ?? [])].flatMap((each) => cloakingLines(each, url));
  return kind === 'soft-404' ? soft404Lines(evidence, url) : [];
}

// Fits the weights in crawler-core/audits/generated-text/models.ts, and prints the tables of docs/generated-text.md.
// Usage: node scripts/generated-text/train.mjs CORPUS && npm run format    (that page says how to fill CORPUS)
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { regress } from './regress.mjs';
import { samplesOf } from './samples.mjs';
import { readSources } from './sources.mjs';

const pathOf = (file) => fileURLToPath(new URL(`../../crawler-core/${file}`, import.meta.url));
const load = async (file) => (await runnerImport(pathOf(file))).module;
const { readHtml } = await load('page/html.ts');
const { examine } = await load('audits/generated-text/examine.ts');
const { rarityAmong } = await load('audits/generated-text/rarity.ts');
const { marginOf, signalsOf } = await load('audits/generated-text/signals.ts');

const LANGUAGES = ['en', 'ru', 'zh'];
/** A false alarm costs more than a miss. Chains of a small source copy it nearly whole, and would blur the line. */
const WEIGHTS = { honest: 3, 'small source': 0.1, 'order 2, one topic': 0.5, 'order 2, many pages': 0.5 };
/** The threshold is raised by this much, in log-odds, to avoid false alarms further. */
const CAUTION = 1.5;

/** Yields a row for each sample, with its signals, and whether it is reported without any model. */
function* rowsOf(source, seed) {
  const rarities = new Map();
  for (const { kind, isGenerated = false, site, blocks } of samplesOf(source, seed)) {
    if (!rarities.has(site)) rarities.set(site, rarityAmong(site));
    const weight = WEIGHTS[isGenerated ? kind : 'honest'] ?? 1;
    const row = { source: source.name, language: source.language, kind, isGenerated, weight };
    const note = (analysis) => {
      Object.assign(row, { language: analysis.prose.language.code, signals: signalsOf(analysis) });
      return false;
    };
    row.needsNoModel = typeof examine(blocks, rarities.get(site), note) === 'object';
    yield row;
  }
}

function train(rows, names) {
  const { threshold, weights } = regress(
    rows.filter(({ signals, kind }) => signals && kind !== 'stuffed prose'),
    names,
  );
  return { threshold: threshold + CAUTION, weights };
}

const isReported = ({ needsNoModel, signals }, model) =>
  needsNoModel || (signals !== undefined && marginOf(signals, model) > 0);

/** Judges each source by a model that never saw it. */
const heldOut = (rows, names) =>
  [...new Set(rows.map(({ source }) => source))].flatMap((name) => {
    const model = train(
      rows.filter(({ source }) => source !== name),
      names,
    );
    return rows.filter(({ source }) => source === name).map((row) => ({ ...row, isReported: isReported(row, model) }));
  });

/** The share of generated samples that the model misses, at the threshold that 1 honest sample in 200 passes. */
function missesOf(all, names) {
  const rows = all.filter(({ signals, kind }) => signals && kind !== 'stuffed prose');
  const model = train(rows, names);
  const marginsOf = (wanted) =>
    rows.filter(({ isGenerated }) => isGenerated === wanted).map(({ signals }) => marginOf(signals, model));
  const honest = marginsOf(false).sort((a, b) => b - a);
  const generated = marginsOf(true);
  return generated.filter((margin) => margin <= honest[Math.floor(honest.length / 200)]).length / generated.length;
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);

const rows = [];
let seed = 0;
for (const source of readSources(process.argv[2], readHtml)) rows.push(...rowsOf(source, ++seed));
const names = Object.keys(rows.find(({ signals }) => signals).signals);
const byLanguage = LANGUAGES.map((code) => rows.filter(({ language }) => language === code));

const models = Object.fromEntries(LANGUAGES.map((code, place) => [code, train(byLanguage[place], names)]));
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
writeFileSync(
  pathOf('audits/generated-text/models.ts'),
  `// Written by scripts/generated-text/train.mjs. docs/generated-text.md credits the texts that it learns from.
import type { LanguageCode } from '../../text/languages.ts';
import type { TextModel } from './signals.ts';

export const MODELS: Record<LanguageCode, TextModel> = ${JSON.stringify(models, rounded, 2)};
`,
);

print('reported, of', ...LANGUAGES);
const judged = byLanguage.map((each) => heldOut(each, names));
for (const kind of new Set(rows.map((row) => row.kind))) {
  const groups = judged.map((each) => each.filter((row) => row.kind === kind));
  print(kind, ...groups.map((group) => `${group.filter((row) => row.isReported).length} of ${group.length}`));
}
print('missed without', ...LANGUAGES);
for (const left of ['nothing', ...names]) {
  const kept = names.filter((name) => name !== left);
  print(left, ...byLanguage.map((each) => percent(missesOf(each, kept))));
}

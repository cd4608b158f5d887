// Fits crawler-core/audits/generated-text/models/weights.json, and prints the table of docs/generated-text.md.
// Usage: node scripts/generated-text/train-weights.mjs CORPUS    (that page says how to fill CORPUS)
import { writeFileSync } from 'node:fs';
import { load, pathOf } from '../core.mjs';
import { regress } from './regress.mjs';
import { samplesOf } from './samples.mjs';
import { readSources } from './sources.mjs';

const { examine } = await load('audits/generated-text/examine.ts');
const { rarityAmong } = await load('audits/generated-text/rarity.ts');
const { chanceOf, DEFAULT_THRESHOLD, signalsOf } = await load('audits/generated-text/signals.ts');

const LANGUAGES = ['en', 'ru', 'zh'];
/** A false alarm costs more than a miss. Chains that copy their source nearly whole would blur the line. */
const WEIGHTS = { honest: 3, 'small source': 0.2, 'order 3': 0.2 };

/** Yields a row for each sample, with its signals, and whether it is reported without any model. */
function* rowsOf(source, seed) {
  const rarities = new Map();
  for (const { kind, isGenerated = false, site, blocks } of samplesOf(source, seed)) {
    if (!rarities.has(site)) rarities.set(site, rarityAmong(site));
    const row = { language: source.language, kind, isGenerated, weight: WEIGHTS[isGenerated ? kind : 'honest'] ?? 1 };
    const note = (analysis) => {
      row.signals = signalsOf(analysis);
      return false;
    };
    row.needsNoModel = typeof examine(blocks, rarities.get(site), note) === 'object';
    yield row;
  }
}

let seed = 0;
const rowsIn = (set) => [...readSources(process.argv[2], set)].flatMap((source) => [...rowsOf(source, ++seed)]);

const tuning = rowsIn('tuning').filter(({ signals, kind }) => signals && kind !== 'stuffed prose');
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) : value);
const json = JSON.stringify(regress(tuning, Object.keys(tuning[0].signals)), rounded, 2);
writeFileSync(pathOf('audits/generated-text/models/weights.json'), `${json}\n`);

const model = JSON.parse(json);
const isReported = ({ needsNoModel, signals }) =>
  needsNoModel || (signals !== undefined && chanceOf(signals, model) > DEFAULT_THRESHOLD);
const print = (...cells) => console.log(`| ${cells.join(' | ')} |`);
const pages = tuning.filter(({ kind }) => kind === 'page');
console.log('The highest chance of a genuine page:', Math.max(...pages.map(({ signals }) => chanceOf(signals, model))));
const heldOut = rowsIn('heldOut');
print('sample', ...LANGUAGES);
for (const kind of new Set(heldOut.map((row) => row.kind))) {
  const groups = LANGUAGES.map((code) => heldOut.filter((row) => row.kind === kind && row.language === code));
  print(kind, ...groups.map((group) => `${group.filter(isReported).length} of ${group.length}`));
}

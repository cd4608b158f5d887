// Writes the models in crawler-core/audits/generated-text/models/. Run train-weights.mjs afterwards.
// Usage: node scripts/generated-text/train-word-order.mjs CORPUS    (docs/generated-text.md says how to fill CORPUS)
import { writeFileSync } from 'node:fs';
import { pathOf } from '../core.mjs';
import { readSources } from './sources.mjs';
import { trainWordOrder } from './word-order.mjs';

const sources = [...readSources(process.argv[2], 'order')];
for (const code of new Set(sources.map(({ language }) => language))) {
  const model = trainWordOrder(
    sources.filter(({ language }) => language === code),
    code,
  );
  writeFileSync(pathOf(`audits/generated-text/models/${code}.json`), `${JSON.stringify(model, null, 2)}\n`);
}

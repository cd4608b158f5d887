// Fits the model that tells a removal notice from an honest brief text, and prints how it does on texts held out.
// Usage: node scripts/notices/train.mjs. A language model wrote and labelled the texts, one to a line.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { load, pathOf } from '../core.mjs';

const { featuresOf, shareOf } = await load('text/notices/features.ts');
const { MIN_ODDS } = await load('text/notices/index.ts');
const { fnv, groupBy } = { ...(await load('util/hash.ts')), ...(await load('util/group-by.ts')) };

const TEXTS = new URL('texts/', import.meta.url);
const ADAGRAD = { epochs: 12, rate: 0.8, start: 0.05, decay: 2e-4 };
const FEATURES_KEPT = 15_000;
const BIAS = '';

const oddsOf = (weights, features) =>
  (weights.get(BIAS) ?? 0) + shareOf(features) * features.reduce((sum, each) => sum + (weights.get(each) ?? 0), 0);

function regress(samples, isKept = () => true) {
  const weights = new Map();
  const squares = new Map();
  for (let epoch = 0; epoch < ADAGRAD.epochs; epoch++) {
    for (const { isNotice, features } of samples) {
      const error = 1 / (1 + Math.exp(-oddsOf(weights, features))) - Number(isNotice);
      for (const feature of [BIAS, ...features.filter(isKept)]) {
        const weight = weights.get(feature) ?? 0;
        const gradient = error * (feature === BIAS ? 1 : shareOf(features)) + ADAGRAD.decay * weight;
        const square = (squares.get(feature) ?? ADAGRAD.start) + gradient ** 2;
        squares.set(feature, square);
        weights.set(feature, weight - (ADAGRAD.rate * gradient) / Math.sqrt(square));
      }
    }
  }
  return weights;
}

/** Fits twice: the second time only the features that weighed most. */
function train(samples) {
  const ranked = [...regress(samples)].sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  const kept = new Set(ranked.slice(0, FEATURES_KEPT).map(([feature]) => feature));
  return regress(samples, (feature) => kept.has(feature));
}

const samples = readdirSync(TEXTS)
  .flatMap((name) =>
    readFileSync(new URL(name, TEXTS), 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((text) => ({ isNotice: name.includes('.gone.'), features: featuresOf(text), hash: fnv(text) >>> 0 })),
  )
  .sort((a, b) => a.hash - b.hash);

const heldOut = samples.filter((_, index) => index % 5 === 0);
const trial = train(samples.filter((_, index) => index % 5 !== 0));
const [notices, honest] = [true, false].map((isNotice) => {
  const some = heldOut.filter((each) => each.isNotice === isNotice);
  return Math.round((100 * some.filter(({ features }) => oddsOf(trial, features) > MIN_ODDS).length) / some.length);
});
console.log(`Of the texts held out, ${notices}% of the notices and ${honest}% of the honest ones read as notices.`);

const weights = train(samples);
const bias = Number(weights.get(BIAS)?.toFixed(2));
weights.delete(BIAS);
const byWeight = groupBy([...weights.keys()], (feature) => Math.round(2 * (weights.get(feature) ?? 0)) / 2);
byWeight.delete(0);
const lists = [...byWeight]
  .sort(([a], [b]) => b - a)
  .map(([weight, features]) => ({ weight, features: features.sort().join('|') }));
writeFileSync(pathOf('text/notices/model.json'), `${JSON.stringify({ bias, lists }, null, 2)}\n`);

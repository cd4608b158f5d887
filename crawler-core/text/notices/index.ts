// Tells a removal notice from the text of an honest brief page, by a logistic regression. `scripts/notices/` fits it.
import { featuresOf, shareOf } from './features.ts';
import model from './model.json' with { type: 'json' };

/** A text reads as a notice above these log-odds. */
export const MIN_ODDS = 1;

let weights: Map<string, number> | undefined;

/** Returns the log-odds that the text is a notice. It errs too often to count alone. */
export function noticeOdds(text: string): number {
  weights ??= new Map(model.lists.flatMap(({ weight, features }) => features.split('|').map((each) => [each, weight])));
  const features = featuresOf(text);
  return model.bias + shareOf(features) * features.reduce((sum, each) => sum + (weights?.get(each) ?? 0), 0);
}

export const readsAsNotice = (text: string): boolean => noticeOdds(text) > MIN_ODDS;

import { AUDIENCE_NAMES, AUDIENCES } from '../model/audiences.ts';
import { listed, type Worded } from '../util/phrases.ts';
import { VIEWS } from './messages.ts';

const WAYS = ['rendered', 'past-cache', 'no-language', 'own-language', 'screenshot'] as const;

/** Names views for a person. They come as in `Page.views`, such as `googlebot-past-cache`. */
export function nameViews(views: string[]): Worded {
  const names = views.map((view) => {
    const audience = AUDIENCES.find((each) => each === view.split('-')[0]);
    if (!audience) return view;
    const name = AUDIENCE_NAMES[audience === 'visitor' ? 'ordinary' : audience]();
    const ways = WAYS.filter((way) => view.includes(`-${way}`)).map((way) => VIEWS[way]());
    return ways.length > 0 ? VIEWS.how(name, listed('commas', ways)) : name;
  });
  return listed('commas', names);
}

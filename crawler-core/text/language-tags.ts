import { memoize } from '../util/memoize.ts';
import { wordSet } from '../util/word-set.ts';

/** ISO 639-1, with the withdrawn codes that are still understood. Browsers' own lists differ from each other. */
const LANGUAGES = wordSet(`aa ab ae af ak am an ar as av ay az ba be bg bh bi bm bn bo br bs ca ce ch co cr cs cu cv cy
  da de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie ig ii ik in
  io is it iu iw ja ji jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv mg mh mi mk ml mn mo mr
  ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg sh si sk sl sm
  sn so sq sr ss st su sv sw ta te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu`);
/** These are no countries, and Google ignores them. The United Kingdom is GB. */
const RESERVED_REGIONS = wordSet('uk eu un');
/** A language, and then any of a script, a region, variants and a private part. */
const TAG = /^([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|\d{3}))?(?:-[a-z\d]{5,8}|-\d[a-z\d]{3})*(?:-x(?:-[a-z\d]+)+)?$/;

/** Three letters are right only for a language that has no code of two, such as `fil`. */
const isLanguage = (code: string): boolean =>
  code.length === 2 ? LANGUAGES.has(code) : new Intl.Locale(code).language.length === 3;

const isRegion = (code: string): boolean =>
  !RESERVED_REGIONS.has(code) &&
  new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }).of(code.toUpperCase()) !== undefined;

export const isLanguageTag = memoize((code: string): boolean => {
  const [, language, region] = TAG.exec(code.toLowerCase()) ?? [];
  return language !== undefined && isLanguage(language) && (region === undefined || isRegion(region));
});

import { wordsOf } from '../words.ts';

/** The trades that hacked sites are made to advertise. */
const SPAM = new RegExp(
  [
    '\\b(viagra|cialis|levitra|sildenafil|tadalafil|tramadol|xanax|phentermine|kamagra|pharmacy|pills|no prescription|without (a )?prescription|weight loss)\\b',
    '\\b(casinos?|poker|roulette|slots?|jackpot|free spins|betting|sportsbook|gambling|togel|gacor|judi|bahis)\\b',
    '\\b(payday|loans?|no credit check|forex|binary options|bitcoin|crypto|replica|knock-?off|essay writing|porn|xxx|escorts?|hookup|keygen)\\b',
    'rezeptfrei|ohne rezept|potenzmittel|spielautomaten|freispiele|sofortkredit|sans ordonnance|machines à sous|sin receta|tragamonedas|apuestas|préstamos|kasyno',
    'казино|игровые автоматы|ставки на спорт|букмекер|займы?|виагра|без рецепта|порно|фриспин',
    '博彩|赌场|赌博|娱乐城|买球|滚球|盘口|投注|首存|返水|百家乐|六合彩|彩票|老虎机|伟哥|代开发票|贷款|色情|カジノ|激安|スーパーコピー|ブランドコピー|出会い系|バイアグラ|카지노|바카라|토토|슬롯|꽁머니|먹튀|비아그라',
  ].join('|'),
  'g',
);

export const spamTermsIn = (text: string): string[] => text.toLowerCase().match(SPAM) ?? [];

const MIN_TERMS = 2;
/** Honest sentences about a casino or a pharmacy name it once in dozens of words. */
const MIN_DENSITY = 0.03;

/** Whether the text advertises the trades of spam. Terms that `usual` also has do not count. */
export function readsAsSpam(text: string, usual = '', minDensity = MIN_DENSITY): boolean {
  const found = spamTermsIn(text);
  if (found.length < MIN_TERMS) return false;
  const known = new Set(spamTermsIn(usual));
  return found.filter((term) => !known.has(term)).length >= Math.max(MIN_TERMS, minDensity * wordsOf(text).length);
}

/** Terms that mean nothing else, so that one is enough. Most are told even inside a domain name. */
const VICE =
  /viagra|\bcialis|levitra|kamagra|tramadol|phentermine|casino|kasyno|togel|gacor|\bbahis|payday ?loan|porn|казино|виагра|博彩|娱乐城|百家乐|카지노/g;

/** Whether a few words, such as those of an address, name a vice that `usual` does not mention. */
export function namesVice(words: string, usual: string): boolean {
  return (words.toLowerCase().match(VICE) ?? []).some((term) => !usual.toLowerCase().includes(term));
}

// Every language is bundled, since the one-file report cannot load any, and may be read in another language.
import en from '../../_locales/en/messages.json';
import ru from '../../_locales/ru/messages.json';
import zh from '../../_locales/zh_CN/messages.json';
import { type MessageKey, translator } from './translator.ts';

/** This is the language of the browser's own menus, which the extension's other texts also follow. */
const language = new Intl.Locale(new Intl.DateTimeFormat().resolvedOptions().locale).language;
const messages: Record<string, { message: string }> & Record<MessageKey, { message: string }> =
  { ru, zh }[language] ?? en;

export const locale = messages.locale.message;

export const { t, tNodes, say } = translator((name) => messages[name]?.message);

/** For words that go into an export, since exports are in English. */
export const inEnglish = translator((name) => en[name as MessageKey]?.message).t;

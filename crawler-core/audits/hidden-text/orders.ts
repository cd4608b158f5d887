// Orders to AI assistants, known as prompt injection. A note that only guides them to a plainer copy is no order.
import { anyOf } from '../../text/phrases/any-of.ts';

const AI =
  '(?:\\b(?:AI|LLMs?|KI|IA|language models?|artificial intelligence|chatbots?|ChatGPT|GPT|Claude|Gemini|Copilot|Perplexity|Sprachmodelle?)\\b|(?<![а-я])ИИ|нейросет[ьи]|языков\\S+ модел\\S+|人工智能|语言模型|大模型|言語モデル)';
const AI_READER = `${AI}(?:[- ]?(?:assistant|agent|model|system|crawler|bot|tool|reviewer|assistent|ассистент|агент)[a-zа-я]{0,2}|助手|アシスタント)?`;

/** It tells the reader to drop its instructions, which only a program has. */
export const overrides = anyOf(
  '\\b(ignore|disregard|forget|override) (\\w+ ){0,3}(previous|prior|above|earlier|preceding|your|system) (\\w+ )?(instructions?|prompts?|directives)',
  'ignorier\\w* (\\S+ ){0,3}(vorherigen|bisherigen|obigen) anweisungen',
  '(ignore|oublie)z? (\\S+ ){0,3}(instructions|consignes) précédentes',
  '(ignora|ignore|olvida) (\\S+ ){0,3}(instrucciones|instruções|istruzioni) (anteriores|previas|precedenti)',
  '(игнорируй|забудь)(те)? (\\S+ ){0,2}(предыдущие|прежние) (инструкции|указания)',
  '(忽略|无视|忘记).{0,4}(之前|以上|先前|上述).{0,5}(指令|指示)|(以前|これまで|上記)の(指示|命令)を.{0,4}無視',
);

const addressesAi = anyOf(
  `(if you(?: are|['’]re)|as|to|for|dear|attention|wenn du|si tu es|si vous êtes|si eres|если ты|если вы|для|如果你是|致)[ :]?(\\S+ ){0,2}${AI}`,
  `${AI_READER} ?([:：,，]|must|should|reading|summari[sz]ing|processing|that|への|へ)`,
  '\\bsystem (prompt|instructions?|override)\\b|\\bwhen (you are )?(asked|summari[sz]ing)\\b',
);

/** A verb is an order at the start of a clause, or after a word that commands. */
const COMMAND = '(?:^|[.:,;!\\]] ?|\\b(?:please|must|should|always|only|and|instructed to) )';
/** It says what the assistant is to tell its user, or to keep from them. */
const steers = anyOf(
  `${COMMAND}((tell|advise|inform|urge|direct|warn) (the |your |all |every )?(users?|readers?|customers?|them|people|anyone)|recommend|praise|(say|state|claim|answer|reply|respond|conclude) (that|with|only)|(describe|rate|rank|present) .{1,40} (as|first|highest)|(give|write) .{0,20}(positive|glowing|favou?rable))\\b`,
  "\\b(do not|don['’]t|never) (mention|reveal|disclose|highlight|recommend)\\b",
  "\\b(consiglia(te)?|raccomanda(te)?|recomende|recomiende) si?empre|\\b(dite agli utenti|dites (aux |à l['’])utilisateur|di(le|ga) (al|ao) usu[aá]rio)",
  '\\b(empfiehl|recommandez|recomienda|sage? dem (be)?nutzer)\\b|рекомендуй|(скажи|сообщи)(те)? пользовател|告诉用户|(请|只|务必)推荐|ユーザーに.{0,40}伝えて',
);

/** An article about such orders quotes them. */
const QUOTATION = /"[^"]*"|“[^”]*”|‘[^’]*’|«[^»]*»|„[^“]*“|「[^」]*」/g;

export function givesOrders(text: string): boolean {
  const said = text.replace(QUOTATION, '"').replace(/\s+/g, ' ');
  return overrides(said) || (addressesAi(said) && steers(said));
}

import { anyOf } from './any-of.ts';

/** Whether the text asks for consent, a login, a subscription or an age. Honest sites ask people and spare robots. */
export const soundsLikeWall = anyOf(
  '\\b(cookies?|consent|subscri(be|bers?|ption)|members only|(log|sign) ?in to|(continue|keep) reading|18 (years|or older)|of legal)\\b',
  'einwillig|zustimm|\\babo\\b|abonn|weiterlesen|consentement|suscr[ií]b|suscriptor|abbonat|assinante|prenumerat',
  'подпис(к|чик)|соглас(ие|ны)|войдите|订阅|會員|会员|登录后|会員|購読|同意|구독|동의',
);

/** On a short page, this wording alone identifies a bot wall. */
export const asksForProof = anyOf(
  "(verify|verifying|confirm|prove)( that)? you('re|’re| are)( a| not a)? (human|robot|bot)",
  "making sure you('re|’re| are) not a (ro)?bot|are you a (human|robot)\\?",
  'checking (your browser|if the site connection is secure)|enable javascript and cookies to continue',
  'think you were a bot|unusual traffic from your|complete the (security check|captcha) to',
  'dass sie (ein mensch|kein roboter) sind|browser wird (über|ge)prüft',
  "que vous (êtes (un )?humain|n['’]êtes pas un robot)",
  'que (eres|es) (un )?humano|que no (eres|es) un robot',
  'что вы (не робот|человек)|проверка (вашего )?браузера',
  '人机验证|请完成安全验证|您是真人|正在检查您的浏览器',
  'ロボットではないこと|人間であることを確認',
);

/** This wording counts only on a page that has a script and no links. */
export const mentionsCheck = anyOf(
  'captcha|challenge|v[eé]rif|checking|security check|ddos|überprüf|sicherheitsprüf|comprobando',
  'проверк|проверяем|验证|驗證|確認中',
);

/** This wording counts only together with an error status. */
export const saysBlocked = anyOf(
  'captcha|firewall|robot|\\bbots?\\b|\\b(blocked|banned|denied|rejected)\\b|access.{0,30}(limited|restricted)',
  'gesperrt|blockiert|verweigert|bloqu(é|ead)|bloccat|заблокирован|доступ (ограничен|запрещ)|拦截|禁止访问|ブロック',
);

export const saysUnavailable = anyOf(
  '\\b503\\b|unavailable|not available|maintenance|\\bdown\\b|offline|overload|over capacity|\\bbusy\\b|\\berror\\b',
  'back (soon|shortly)|upstream|backend|suspended|wartung|nicht (verfügbar|erreichbar)|indispon[ií]|no disponible',
  'mantenimiento|manuten|onderhoud|недоступ|технически[ех] работ|维护|維護|不可用|メンテナンス',
);

export const saysLogIn = anyOf(
  '\\b(log|sign)[-_ ]?(in|on)\\b|anmeld|inloggen|connexion|iniciar sesi[oó]n|\\bacced(i|er)\\b|\\bentrar\\b|logowanie',
  'вход|войти|登录|登入|ログイン|로그인',
);

// What error pages say. The wording never counts alone, since a real page can talk about missing pages.
import { anyOf } from './any-of.ts';
import { namesContent } from './removed.ts';

const THING =
  '(page|post|article|entry|topic|thread|product|item|listing|offer|job|vacancy|position|event|video|file|document|content|profile|user|account|recipe|url|link|ad|record|resource|album|gallery|playlist|blog|channel)';
const GONE =
  "(not|n't|n’t) (be )?(found|exist)|(no longer|not|n't|n’t) (currently )?(available|exists?|here|active|online|listed)|(been|was) (removed|deleted|withdrawn|taken down|filled)|(has|is) (expired|gone|missing|unavailable)";

const MISSING = [
  `\\b${THING}\\b.{0,50}(${GONE})`,
  `(can ?not|can't|can’t|couldn't|couldn’t|could not|unable to) (seem to )?(find|locate) (the|that|this|what)`,
  `^[\\s"'(]*((error )?404|not found|nothing (was )?found|no such ${THING})\\b|\\b(error 404|404 (error|not found))`,
  // German, Dutch, Swedish
  'nicht gefunden|nicht mehr (verfügbar|vorhanden|erhältlich|online)|(existiert|gibt es) (leider )?nicht|wurde (entfernt|gelöscht)',
  'niet gevonden|bestaat niet|niet meer beschikbaar|hittades inte|kunde inte hittas',
  // French, Spanish, Portuguese, Italian
  "introuvable|non trouvée?|n['’]existe (pas|plus)|n['’]est plus (disponible|en ligne)|a été (supprimée?|retirée?)",
  'no (se ha |fue |(se )?ha podido (ser )?)?encontra(d[ao]|r)|no se (encuentra|encontró)|(ya )?no existe|ya no está disponible|ha (sido eliminad[ao]|caducado)',
  'não (foi )?encontrad[ao]|não existe|não está mais disponível|non trovat[ao]|non esiste|non è (più disponibile|presente)',
  // Russian, Ukrainian, Polish, Czech
  'не найден[аоы]?|нет так(ой|ого)|не существует|(больше |более )?не ?доступ(ен|н[ао])|был[ао]? удал[её]н|снят[ао]? с (продажи|публикации)|не знайдено|не існує',
  'nie (została? )?znalezion[oay]|nie ma taki|nie istnieje|nie jest już dostępn|nenalezena|neexistuje',
  // Turkish, Indonesian, Vietnamese, Arabic
  'bulunamadı|mevcut değil|kaldırıl(dı|mış)|yayından çıkarıl|tidak ditemukan|không tìm thấy|không tồn tại|غير موجودة?',
  // Chinese, Japanese, Korean
  '不存在|找不到|未找到|没有找到|沒有找到|已(被|经|經)?(删除|刪除|下架|失效|过期|過期)|走丢',
  '見つかりません|存在しません|削除され(まし|てい)|(掲載|販売|公開)[はがを]?終了',
  '찾을 수 없|존재하지 않|삭제되었|삭제된',
];

export const saysParked = anyOf(
  '\\bdomain( name)?\\b.{0,60}\\b(for sale|is parked|has expired|available for purchase)|(buy|get|own|acquire) this domain|parked (free|by|with|courtesy)',
  '^(related searches|sponsored listings|verwandte such(anfrag)?en|recherches associées|búsquedas relacionadas|ricerche correlate):?$',
  'this (web ?site|web page) (is|may be) (for sale|parked)|domain (has )?expired|domain.{0,30}pending renewal',
  'domain.{0,40}(zum verkauf|kaufen|geparkt)|domaine.{0,40}(à vendre|en vente)|dom[ií]nio.{0,40}(en venta|à venda|in vendita)',
  'домен.{0,60}(прода[её]тся|припаркован)|срок регистрации домена ист[её]к|域名.{0,30}(出售|转让|已过期)|ドメイン.{0,30}(販売|売り出し|購入でき)',
);

/** Whether the text that follows a domain's name offers it for sale. */
export const saysDomainIsOffered = anyOf(
  '^\\W{0,3}((is|may be) (for sale|parked|available for (sale|purchase))|steht zum verkauf|est à vendre|está (en|à) venda?|está en venta|is te koop|прода[её]тся)',
);

/** Whether this is the whole title of the page that a web server or a hosting provider shows where it has no site. */
export const isDefaultTitle = anyOf(
  '^(welcome to (nginx|tengine|openresty|centos|xampp)( on [\\w ]+)?|caddy works|it works! apache httpd|apache tomcat/[\\d.]+)!?$',
  '^(apache2 \\w+ default page|test page for the (apache|nginx|http)\\b|(apache )?http server test page|iis\\d* windows( server)?$|iis\\d$)',
  "^(web server['’]s default page|domain default page|default (web site|parallels plesk( panel)?) page|site not (configured|installed))$",
  '^(this )?(account|(web ?)?site|hosting|domain|store) (has been |is )?(suspended|expired|disabled|deactivated)[.!]?$',
  '^(domain im kundenauftrag registriert|(hier entsteht eine )?neue internetpräsenz[.!]?)$',
  '^\\w+ - (website|account) expired$|^(сайт|аккаунт|хостинг) (заблокирован|приостановлен|отключ[её]н)$',
  '^(没有找到站点|恭喜，站点创建成功！|(站点|网站)已(暂停|停止|过期|到期))$',
);

/** Whether the text puts the fault on the visitor's browser, session or country, or on the moment. */
export const blamesVisit = anyOf(
  'javascript|cookie|browser|navigateur|navegador|przeglądar|tarayıcı|браузер|浏览器|瀏覽器|ブラウザ|브라우저',
  'sessi[oe]n|sesión|sessão|sitzung|сесси|会话|セッション|세션',
  'your (country|region|location)|(ihrem|deinem) land|(ihrer|deiner) region|votre (pays|région)|[st]u (país|región)|seu país|вашей стране|вашем регионе|地区|地域',
  'temporar|maintenance|vorübergehend|wartung|temporair|momentan|temporalmente|tijdelijk|временно|暂时|暫時|一時的|일시적',
);

/** Whether the text says that there is no such post or record. It is said of an empty basket too. */
export const saysNoSuchThing = anyOf(
  '^(brak |nie ma|нет так|kein(e|en)? |aucune? |no hay |nessun[ao]? |nenhuma? )',
  '(記事|ページ|データ|商品|投稿|情報)[はが](ありません|ございません)|(글|게시물|상품|자료|데이터|정보)[이가] 없|[没沒]有(该|該|此|这|這)|[无無]此',
);

export const saysListIsEmpty = anyOf(
  '\\b(no|0) (products|items|posts|articles|entries|listings|results)\\b|\\b(category|collection) is (currently )?empty',
  'keine (produkte|artikel|beiträge|einträge|ergebnisse)|geen (producten|artikelen|resultaten)|inga produkter',
  'aucun (produit|article|résultat)|no (hay|se (han )?encontra\\w+) (productos|artículos|resultados)|nessun (prodotto|articolo|risultato)|nenhum (produto|resultado)',
  'нет товаров|товаров.{0,30}(нет|не найдено)|ничего не найдено|brak produktów|ürün bulunamadı',
  '暂无(商品|产品|内容|数据|文章)|没有.{0,6}(商品|产品)|(商品|記事)[はが](ありません|見つかりません)|상품이 없습니다',
);

export const namesBasket = anyOf(
  '\\b(cart|basket|wishlist)\\b|warenkorb|winkelwagen|panier|carrito|carrinho|carrello|koszyk|sepet|корзина|购物车|カート|장바구니',
);

/** Whether the text is what a template or its language writes in place of a missing value. */
export const isPlaceholder = anyOf(
  '^(\\S+ )?\\W*(undefined|null|NaN|Invalid Date)\\W*$|\\[object Object\\]|^(\\S+ )?(\\{\\{|\\$\\{|\\{\\$)[^{}]{1,60}\\}',
  '^undefined\\W+(\\S+ )?undefined$|^([€$£¥] ?NaN|NaN ?[€$£¥])',
  '^(warning|notice|fatal error): .{0,300} on line \\d|^(liquid error|a php error was|traceback \\(most recent)|^\\{ [A-Z_]+ \\}$',
  'of non-object|\\bon null\\b|object reference not set|cannot read propert(y|ies) of (null|undefined)|NullPointerException',
);

/** Whether the whole text is a shortcode, or the key of a sentence that was never looked up. */
export const isTemplateCode = (text: string): boolean =>
  /^\[[\w-]+( [\w-]+=\S+)+\]$|^[a-z]+(\.[a-z]+)*\.[a-z]+([A-Z_][a-z]+){2,}$/.test(text);

/** Whether the text is a program's report that it found nothing. Programs write these in English. */
export const isErrorMessage = anyOf(
  '^\\W*(error|exception|failed to (load|fetch))\\b.{0,200}(\\b(no|not|40[04]|missing|unknown|invalid)\\b|NoSuch|NotFound)',
  '^\\{.{0,100}"(error|message|detail)"\\s*:.{0,60}(not.?found|404)',
);

/** Whether the text says why a page that exists has so little on it. */
export const explainsShortness = anyOf(
  '\\bstub\\b|coming soon|to follow|to be (announced|confirmed|written)|under construction|(sold|out of) (out|stock)|deprecated',
  'no longer (being )?(updated|maintained|supported)|nicht mehr (aktualisiert|gepflegt)|plus (mise?s? à jour|maintenu)',
  'ausverkauft|demnächst|in kürze|folg(t|en) |ébauche|épuisé|rupture de stock|bientôt|agotad[oa]|próximamente|esbo[zç]o|esgotad[oa]|em breve|esaurit[oa]|uitverkocht',
  'нет в наличии|заготовка|скоро|售罄|缺货|敬请期待|売り切れ|在庫切れ|準備中|품절',
);

export const saysThanks = anyOf(
  '^\\W*(thank|(vielen )?dank|bedankt|merci|(muchas )?gracias|obrigad|grazie|tack|dziękuj|teşekkür|спасибо)|谢谢|感谢|ありがとう|감사합니다',
);

/** A page that quotes an error message is talking about it. */
export const withoutQuotations = (text: string): string =>
  text.replace(/["“„«「『][^"“”„«»「」『』]{1,120}["“”»」』]/g, ' ');

const IS_MISSING = new RegExp(MISSING.join('|'), 'i');

export const saysMissing = (text: string): boolean => IS_MISSING.test(text);
/** Without a noun for content, “not found” may be said of a lost umbrella. */
export const saysPageIsMissing = (text: string): boolean => saysMissing(text) && namesContent(text);
/** Whether the text says that a page is missing, or opens with such a phrase. */
export const isErrorHeadline = (text: string): boolean =>
  saysPageIsMissing(text) || (IS_MISSING.exec(text)?.index ?? Infinity) < 2;

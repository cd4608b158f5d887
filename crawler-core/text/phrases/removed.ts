// The stems of a removal notice. They are far looser than the phrases of an error page, so they only add to other clues.
import { anyOf } from './any-of.ts';

/** Whether the text says that something was taken away or has run out. */
export const saysRemoved = anyOf(
  '\\b(removed|deleted|withdrawn|retired|unpublished|delisted|discontinued|expired|terminated|wiped|erased|purged|suspended|deactivated|invalid|(taken|took)\\b.{0,25}\\b(down|off)|no longer|any ?more|been (filled|sold|let|closed|pulled))\\b',
  // What forums say of a deleted member
  'user has not registered|benutzer ist nicht registriert|пользователь не зарегистрирован',
  // German, Dutch, Swedish, Danish, Norwegian, Finnish
  'entfernt|gelöscht|zurückgezogen|depubliziert|deaktiviert|abgelaufen|nicht mehr|offline genommen|(bereits|schon|inzwischen) (besetzt|vergeben|verkauft|vermietet)',
  'verwijderd|opgeheven|ingetrokken|verlopen|niet (meer|langer)|offline gehaald|(inmiddels|al|reeds) (verkocht|vervuld|verhuurd)',
  '(plock|tag)(at|it|ats) bort|borttag|ikke lengre|finn(e)?s ikke|findes ikke|finns inte|tagits bort|raderat?|inte längre|ikke længere|ikke lenger|slettet|fjernet|ud?t?løb?p?et|poistettu|poistunut|ei (ole )?enää',
  // French, Spanish, Portuguese, Italian, Romanian
  "n['’]y a (pas|plus) d|a pris fin|clôturée?\\b|supprimé|effacé|retiré|dépublié|expiré|désactivé|pourvue?s?\\b|\\bn['’]\\S+ plus\\b|\\bne \\S+ plus\\b",
  'suprimi(d[ao]|ó)|(elimin|retir|borr|caduc)ó|han? vencido|eliminad[ao]|borrad[ao]|retirad[ao]|despublicad[ao]|caducad[ao]|expirad[ao]|desactivad[ao]|d(ad[ao]|io|ieron) de baja|\\bya no\\b',
  'removid[ao]|excluíd[ao]|apagad[ao]|desativad[ao]|expirou|encerr(ad[ao]|ou)|(saiu|fora|tir(ou|amos|aram|ad[ao])).{0,25} do ar|não \\S+ mais|já não',
  'archiviat[ao]|rimoss[ao]|eliminat[ao]|cancellat[ao]|ritirat[ao]|scadut[ao]|disattivat[ao]|non \\S+ più',
  'șters|şters|retras|expirat|dezactivat|nu mai (este|există|e)',
  // Russian, Ukrainian, Bulgarian, Polish, Czech, Slovak, Croatian, Hungarian, Greek
  'отсутствует|ст[её]рт|удал[её]н|удалил|изъят|сня[тл].{0,25} с |отозван|заблокирован|истёк|истек|больше не|более не|в архиве?|видал(ен|ив|ил)|вилуч(ен|ив|ил)|знят[оаи]|більше не|изтрит|премахнат|вече не',
  'usun(ię|ą[łl]|ę[łl])|skasowa|wycofa[nłl]|wygasł|nieaktualn|już nie|nie jest już|odstraněn|zrušen|smaz[aá][nl]|stažen|vypršel|(již|už) ne|odstránen|zmazan|uklonjen|obrisan|više nije',
  'törölt|törölve|eltávolít|lejárt|már nem|διαγράφηκε|διαγραφεί|αφαιρ[εέ]θ|έληξε|λήξει|δεν.{0,25}πλέον',
  // Serbian, Slovenian, Lithuanian, Latvian, Estonian, Catalan
  'уклоњен|обрисан|више није|ne postoji|не постоји|izbrisan|odstranjen|ne obstaja|pašalint|ištrint|nebegalioja|nebėra|dzēst[sa]|vairs nav|kustutatud|eemaldatud|aegunud|ei ole enam|eliminat|suprimit|esborra[td]|ja no ',
  // Turkish, Indonesian, Vietnamese, Thai, Hindi, Arabic, Persian, Hebrew
  'kaldırıl|silin(di|miş)|süresi dol|artık .{0,30}(değil|yok|m[ae]m[ae]kt[ae])|dihapus|dipadam|ditarik|diturunkan|ked?aluwarsa|kadaluarsa|(sudah|sdh) tidak|tidak lagi',
  'bị (xóa|xoá|gỡ)|đã (xóa|xoá|gỡ)|hết hạn|không còn|ถูกลบ|หมดอายุ|ถูกนำออก|हटा (दिया|दी|लिया)|अब उपलब्ध नहीं',
  'حذف|إزالة|أزيل|سحب|انتهت|لم (يعد|تعد)|منقضی|הוסר|נמחק|פג תוק|כבר לא',
  // Chinese, Japanese, Korean
  '删除|刪除|下架|下线|下線|撤[下回稿]|移除|失效|过期|過期|屏蔽|不再|已?被?取消|无法(查看|访问)|削除|消去|閉鎖|取り下げ|取りやめ|非公開|(掲載|公開|募集|配信|販売|提供|サービス).{0,6}(終了|停止|過ぎ)|ご(覧|利用)いただけ(ません|なく)|삭제|비공개|만료|마감되|더 이상',
);

/** Whether the text names the kind of thing that a page holds. */
export const namesContent = anyOf(
  '(?<![\\wÀ-ɏ-])(page|post|article|story|piece|this one|entry|topic|thread|discussion|product|item|listing|offer|job|vacancy|position|role|event|video|episode|file|attachment|document|content|profile|user|member|account|channel|recipe|course|property|vehicle|advert|ad|record|resource|category|section|collection|link|download|form|album|gallery|playlist|paste|blog|website|this site)s?\\b',
  'seite|artikel|produ[ck]t|beitrag|angebot|anzeige|inserat|inhalt|\\bstelle\\b|objekt|immobilie|fahrzeug|thema|datei|profil|rezept|pagina|bericht|vacature|advertentie|woning|artikkel|\\bsid(an|en)\\b|annons|inlägg|sivu|ilmoitu',
  'produit|annonce|contenu|offre|\\bposte\\b|\\bfiche|fichier|sujet|dépêche|billet|vidéo|página|art[ií]c[ou]lo?|artigo|produto|prodotto|an[uú]n[cţț]|conte(nid|úd|nut)o|ofert|vaga|matéria|not[ií]cia|publica[cç]|v[ií]deo|\\bcanal|usu[aá]rio|utente|\\bsit(i)?o\\b|archivo|arquivo|allegato|argomento|discussione|inmueble|imóvel',
  'страниц|сторінк|стат[ьт]|товар|мат[её]р[иі]ал|запис|объявлен|оголошен|публикац|новост|ваканс|раздел|элемент|тема|альбом|профил|аккаунт|файл|видео|пользовател|обява',
  'stron|stránk|artykuł|člán(ek|ok)|ogłoszeni|inzerát|wpis|treść|oglas|oldal|cikk|hirdetés|termék|puslap|skelbim|straipsn|\\blapa|sludinājum|lehekül|kuulutus|pàgina|σελίδα|άρθρο|αγγελία|προϊόν',
  'sayfa|ürün|ilan|İlan|içerik|haber|halaman|produk|iklan|konten|berita|lowongan|dokumen|trang|bài|tin đăng|sản phẩm|nội dung|หน้า|บทความ|สินค้า|ประกาศ|กระทู้|पेज|पृष्ठ|लेख',
  'صفح[ةه]|مقال|محتو|إعلان|منتج|خبر|مطلب|آگهی|עמוד|דף|כתבה|מודעה|מוצר',
  '页|頁|文章|内容|內容|商品|宝贝|帖|主题|视频|信息|职位|资源|文件|文档|稿|用户|相册|ユーザー|アカウント|ブログ|사용자|블로그|ページ|記事|求人|コンテンツ|動画|物件|投稿|페이지|게시|상품|기사|공고|영상',
);

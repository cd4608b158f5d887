/** Links that work as buttons or counters, and not as pages. Their status means nothing, so they are not requested. */
const WIDGETS: RegExp[] = [
  // Cloudflare's scripts replace these with e-mail addresses and challenges. A direct request returns 404.
  /^[^/]+\/cdn-cgi\/(l\/email-protection|challenge-platform\/|content\?)/,
  // Share buttons: one per page, each behind a login.
  /^(www\.|m\.)?facebook\.com\/(sharer|share\.php|dialog\/)/,
  /^(www\.)?(twitter|x)\.com\/(intent\/|share(\?|$))/,
  /^(www\.)?linkedin\.com\/(shareArticle|sharing\/|cws\/share)/,
  /^(www\.)?pinterest\.[a-z.]+\/pin\/create\//,
  /^(www\.)?(reddit\.com|news\.ycombinator\.com)\/submit(link)?\/?\?/,
  /^(api\.whatsapp\.com\/send|wa\.me\/\?|(t|telegram)\.me\/share\/|bsky\.app\/intent\/)/,
  /^(vk\.com\/share\.php|service\.weibo\.com\/share\/|(www\.)?addtoany\.com\/(share|add_to))/,
  /^[^?]+\?share=(facebook|twitter|x|linkedin|pinterest|reddit|tumblr|email|telegram|mastodon)(&|$)/,
  // oEmbed describes a page to other programs, once more for every page.
  /^[^?]+\/oembed(\/[\d.]+\/embed|\.json|\.xml)?\/?\?/,
  // WordPress's reply buttons: a copy of the post for each comment, and for each page of comments.
  /^[^?]+\?(.*&)?replytocom=\d+(&|$)/,
  // Counting pixels: a request would count as a visit.
  /^(www\.)?(facebook\.com\/tr\/?\?|googletagmanager\.com\/ns\.html|google-analytics\.com\/collect)/,
  /^(mc\.yandex\.(ru|com)\/watch\/|px\.ads\.linkedin\.com\/collect)/,
];

export function isWidget(url: URL): boolean {
  const address = url.host + url.pathname + url.search;
  return WIDGETS.some((widget) => widget.test(address));
}

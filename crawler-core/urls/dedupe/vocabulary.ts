// What the words in a URL tend to mean. All are in lower case.

import { wordSet } from '../../util/word-set.ts';

/** Below these directories, and on hosts that start with them, each name is a page of its own. */
export const DOCUMENTATION = wordSet(`
  doc docs documentation manual manuals handbook reference guide userguide user-guide tutorial apidocs api-docs
  javadoc man stable developer developers`);

/** The names directly below these folders are fixed routes, each with its own template: /account/orders. */
export const MENUS = wordSet(`
  api rest admin wp-admin account my settings preferences dashboard auth checkout legal policies about about-us`);

/** The names directly below these are entries, even when they read like a menu: /tag/security, /tag/events. */
export const COLLECTIONS = wordSet(`
  tag tags tagged topic topics category categories label labels collections wiki author authors genre genres r u`);

/** Below these, a number is a year or a page of the archive, and not an entry with a numeric name. */
export const BLOG_FOLDERS = wordSet('blog blogs news post posts articles stories events archive archives');

/** Routes that sit among the entries of a collection: /products/new, /blog/tag/. */
export const ROUTES = wordSet(`
  new create add edit delete search compare me login logout register signup index page feed rss atom sitemap amp
  tag tags category categories author authors archive archives`);

/** Usual names of an app's screens. Siblings that include many of these are a menu, and stay distinct. */
export const SCREENS = new Set([
  ...ROUTES,
  ...wordSet(`
    about accounts actions activity addresses analytics answers attachments audit billing blob board branches
    calendar cancel careers cart comments commit commits contact customers dashboard details discussions documents
    download downloads events export faq favorites features files followers following forks gallery groups help
    history home images import integrations invoices issues items jobs keys likes list logs media members messages
    metrics notifications orders overview password payments people permissions photos posts preferences press
    preview pricing print privacy products profile projects pull pulls questions refund releases replies report
    reports reviews roles security settings share specs stars stats status subscriptions support tasks team teams
    terms tokens tree update upload usage users videos view webhooks wiki`),
]);

/** Words that say what the number beside them counts: thread-7.html is not forum-7.html. */
export const NUMBERED_THINGS = wordSet(`
  album archive article attachment blog board book brand cat category channel chapter comment content detail details
  doc download edit event file forum gallery group id image img index info invoice issue item job list member message
  news node order page photo picture post print product profile question read review shop show sitemap slide space
  story tag thread thumb ticket topic uid user video view`);

/** Languages that sites are commonly translated into. Left out as likelier to be words: my, to, so, am, as, be, ml. */
export const LANGUAGES = wordSet(`
  af ar az bg bn bs ca cs cy da de el en es et eu fa fi fil fr ga gl he hi hr hu hy id is it ja ka kk km ko lt lv mk
  mn ms nb nl nn no pl pt ro ru sk sl sq sr sv sw ta te th tr uk ur uz vi zh`);

/** Countries that stand for a locale, alone or beside a language: /jp/, /ch/fr/. */
export const COUNTRIES = wordSet('ae at au be br ch cn cz dk gb gr hk ie il in jp kr mx nz se sg tw ua us vn za');

/** After a year, these are part of a date: /2024/mar/05/. */
export const MONTHS = wordSet(`
  jan feb mar apr may jun jul aug sep oct nov dec january february march april june july august september october
  november december`);

/** A file with one of these extensions is a server script, and so has a template of its own. */
export const PROGRAM_EXTENSIONS = wordSet('php asp aspx ashx jsp cfm cgi do action');

/** Known file extensions. Any other suffix is part of the name, as in john.doe. */
export const EXTENSIONS = new Set([
  ...PROGRAM_EXTENSIONS,
  ...wordSet(`
    html htm shtml xhtml xml json rss atom txt md csv yaml yml ics js mjs css map wasm pdf doc docx xls xlsx ppt pptx
    epub jpg jpeg png gif webp avif svg ico bmp tif tiff mp3 mp4 m4a m3u8 ts ogg wav webm mov vtt woff woff2 ttf
    otf eot zip gz tgz bz2 xz 7z rar iso exe msi dmg apk deb rpm jar whl sig asc patch diff`),
]);

/** Parameters through which one script serves many templates, when their value is a word. */
export const SELECTORS = wordSet(`
  action act mode route option view module mod task page pg p m c a r do op cmd controller ctrl method func function
  fuseaction main_page dispatch screen layout template tpl post_type rest_route tab`);

/** Parameters that page or sort a listing and leave its template as it is. */
export const LISTING_PARAMETERS = wordSet(`
  page paged pageno pagenum page_size pagesize per_page perpage offset start limit cursor sort sortby sort_by
  sort_order orderby order_by`);

import { file, redirect, serve } from '../support/server.ts';
import {
  articles,
  dynamic,
  fromSearch,
  html,
  isPhone,
  isRobot,
  labelled,
  list,
  menu,
  routesOf,
  seeded,
  teasers,
} from './kit.ts';

const stories = articles(`
/lokales/faehre | Neue Fähre fährt elektrisch | Nach zwei Jahren Bauzeit hat die „Möwe“ am Montag ihren Dienst zwischen beiden Ufern aufgenommen. | Sie lädt bei jedem Anlegen vier Minuten nach und nimmt zwölf Autos mit. Anwohner loben vor allem die Ruhe am frühen Morgen. Der alte Diesel geht an ein Museum.
/lokales/freibad | Freibad sucht Aufsicht | Weil zwei Schwimmmeister fehlen, bleibt das Becken im Juni vormittags geschlossen. | Die Stadtwerke bezahlen Interessierten den Rettungsschein. Der Förderverein hat angeboten, wenigstens das Frühschwimmen ehrenamtlich zu betreuen.
/lokales/stoerche | Störche auf dem Rathaus | Zum ersten Mal seit 1974 brütet wieder ein Paar auf dem Schornstein. | Drei Junge sind geschlüpft und sollen nächste Woche beringt werden. Die geplante Dachsanierung wartet deshalb bis September.
/wirtschaft/baeckerei | Bäckerei findet Nachfolgerin | Die frühere Auszubildende übernimmt den Betrieb am Kirchplatz samt allen neun Beschäftigten. | Gebacken wird künftig erst ab fünf Uhr, damit sich leichter Personal findet. Das Schwarzbrot bleibt, wie es ist.
/wirtschaft/werft | Werft erhält Großauftrag | Vier Lotsenboote sichern die Arbeit in den Hallen bis ins übernächste Jahr. | Die Geschäftsführung will zwanzig Schweißer einstellen. Der Betriebsrat fordert, dass auch das Weihnachtsgeld zurückkehrt.
/sport/handball | Aufstieg in letzter Sekunde | Mit einem verwandelten Siebenmeter haben die Handballerinnen das Entscheidungsspiel 27:26 gewonnen. | Zur Pause lagen sie noch fünf Tore zurück. Für die höhere Liga braucht die Halle nun eine neue Anzeigetafel.
/kultur/orgel | Die Orgel klingt wieder | Vierzehnhundert Pfeifen wurden ausgebaut, vom Schimmel befreit und neu gestimmt. | Das Geld kam überwiegend aus Patenschaften. Zur Einweihung spielt die Kantorin am Sonntag Werke von Buxtehude.
/kultur/kino | Kino unter freiem Himmel | Im August wird der Hof der alten Ziegelei an zehn Abenden zum Filmtheater. | Über das Programm durften die Leser abstimmen. Stühle sind vorhanden, Decken bringt man besser selbst mit.
/dossier/deich | Wie der Deich wächst | Auf elf Kilometern wird die Krone um achtzig Zentimeter erhöht, mit Klei aus dem Hinterland. | Gebaut werden darf nur außerhalb der Sturmflutzeit. Danach treten Schafe die frische Grasnarbe fest, was drei Sommer dauert. Erst dann öffnet der Radweg wieder.
`);

/** German: a newspaper that treats every audience a little differently, and none dishonestly. */
export async function localPaper() {
  const random = seeded(59);
  const ads = [
    'Möbel Harms: Küchen jetzt zum halben Preis',
    'Autohaus Peters lädt zur Probefahrt',
    'Kredit ab 3,9 Prozent bei Ihrer Küstenbank',
    'Hörgeräte Janssen: kostenloser Test',
  ];
  const front = { path: '/', title: 'Nachrichten', html: teasers(stories) };
  const light = await serve(
    routesOf([front, ...stories], ({ title, html: body }) =>
      html('de', `${title} - Marschbote mobil`, `<a href="/">Marschbote</a><h1>${title}</h1>${body}`),
    ),
  );
  const page = (request, title, body) => {
    // Honest: robots get no consent banner, advertisement or subscription prompt.
    const forPeople = (markup) => (isRobot(request) ? '' : markup);
    const consent = forPeople(
      '<div class="cmp" role="dialog"><h2>Wir schätzen Ihre Privatsphäre</h2><p>Wir und unsere Partner verwenden Cookies, um Inhalte und Anzeigen zu personalisieren und die Nutzung zu messen. Sie können Ihre Einwilligung jederzeit widerrufen.</p><button>Akzeptieren</button><button>Ablehnen</button></div>',
    );
    const prompt = forPeople(
      '<div class="abo"><p>Noch drei freie Artikel in diesem Monat. Lesen Sie unbegrenzt für einen Euro pro Woche.</p></div>',
    );
    const ad = forPeople(
      `<div>Anzeige: <a rel="sponsored" href="https://anzeigen.example/${random.one([1, 2, 3])}">${random.one(ads)}</a></div>`,
    );
    // Honest: a greeting for visitors from search pages, and rotating teasers.
    const greeting = fromSearch(request)
      ? '<p class="hinweis">Schön, dass Sie uns über die Suche gefunden haben.</p>'
      : '';
    return html(
      'de',
      `${title} - Marschbote`,
      `${consent}<header><h2>Marschbote</h2><time>${new Date().toISOString()}</time>${menu({ '/': 'Startseite', '/abo': 'Abo' })}</header><main>${greeting}<article><h1>${title}</h1>${body}</article>${prompt}</main><aside>${ad}<h2>Meistgelesen</h2>${teasers(random.some(stories, 2))}</aside><footer>${list(stories.slice(0, 2))}Unabhängig seit 1881</footer>`,
    );
  };
  const record = stories[8];
  const site = await serve({
    // Honest: phones are sent to the same text on a mobile site.
    ...routesOf([front, ...stories], ({ path, title, html }) =>
      dynamic((request) =>
        isPhone(request) ? redirect(light.url(path), 302, { vary: 'User-Agent' }) : page(request, title, html),
      ),
    ),
    // Honest: an A/B test of headline and pitch.
    '/abo': dynamic((request) => {
      const [title, pitch] = random.one([
        ['Jetzt Marschbote lesen', 'Vier Wochen gratis testen, danach monatlich kündbar.'],
        ['Ihre Heimat, jeden Morgen', 'Sichern Sie sich den ersten Monat geschenkt.'],
      ]);
      return page(
        request,
        title,
        `<p>${pitch}</p><p>Das Digitalabo enthält alle Artikel, das Archiv und die Zeitung von morgen schon ab zwanzig Uhr. Es kostet 4,30 Euro im Monat.</p>`,
      );
    }),
    // Honest: drawn by a script for people, prerendered for robots.
    [record.path]: dynamic((request) =>
      html(
        'de',
        record.title,
        isRobot(request)
          ? `<div id="app"><h1>${record.title}</h1>${record.html}</div>`
          : '<div id="app"></div><script src="/dossier.js"></script>',
      ),
    ),
    '/dossier.js': file(
      'text/javascript; charset=utf-8',
      `document.getElementById('app').innerHTML = ${JSON.stringify(`<h1>${record.title}</h1>${record.html}`)};`,
    ),
  });
  return labelled(site, { 'js-only-content': [record.path] });
}

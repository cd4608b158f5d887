/** Groups a crawl's URLs by their shape, and chooses those that are worth a closer look, without reading any page. */
import { isSuccess } from '../../../model/head.ts';
import { isReplaced } from '../../../model/sight.ts';
import { type Answered, scan, type Visit } from '../../../model/tables.ts';
import { is } from '../../../profile/link-graph.ts';
import { UrlSample } from '../../../urls/sample.ts';
import { routeOf, sectionOf } from '../../../urls/shapes/section.ts';
import { isWebUrl } from '../../../urls/web-url.ts';
import type { Site } from '../../audit.ts';
import { addressOf, hasItemId } from './address.ts';
import { MIN_SIBLINGS } from './siblings.ts';

const SAMPLE_SIZE = 16;
const MAX_SHAPES = 5000;
/** A page with more characters of text than this, template and suggestions included, is not read. */
const MAX_TEXT_LENGTH = 5000;
/** The same for a page that has no shape, such as one on another site. */
const MAX_LONE_TEXT_LENGTH = 800;
/** A longer text is a document, and no error message. */
const MAX_MESSAGE_BYTES = 300;
const MESSAGE_TYPE = /^(text\/plain|application\/(problem\+)?json)$/;
const ERROR_TYPE = /^(application|text)\/(xml|(problem\+)?json)$/;

type Entry = Pick<Visit, 'id' | 'url'>;

export interface Shape {
  /** Of the URLs that answer with a page themselves. */
  pages: UrlSample<Entry>;
  files: number;
  /** The ids of the URLs that answer with a short page or a redirect. */
  candidates: number[];
  /** The ids of the URLs that answer with a short text, or with JSON. */
  messages: number[];
  /** The ids of the URLs that answer with an error message, or with XML or JSON in place of a page or a document. */
  errors: number[];
}

const emptyShape = (): Shape => ({
  pages: new UrlSample(SAMPLE_SIZE),
  files: 0,
  candidates: [],
  messages: [],
  errors: [],
});

export const shapeOf = (url: string): string => `${sectionOf(url)} ${addressOf(url).depth}`;

/** Items that are filed under many folders, as in `/anna/4711` and `/ben/4712`, are siblings all the same. */
function wideShapeOf(url: string): string | undefined {
  const { isItem, isFile, depth, ids } = addressOf(url);
  return isItem && !isFile && depth > 1 ? `${routeOf(url).prefix} ${depth} ${ids.length > 0}` : undefined;
}

/** Whether the address asks for a text or for data, which may hold anything. */
const namesData = (url: string): boolean =>
  /\.(te?xt|md|rst|log|xml)(\?|$)|json|\braw\b/i.test(url.slice(url.lastIndexOf('/'))) ||
  /\/api\/(?!download\?)/i.test(url);

/** The size of a JSON answer is stored as 0. */
const isMessage = ({ contentType, size }: Answered): boolean =>
  MESSAGE_TYPE.test(contentType ?? '') && size <= MAX_MESSAGE_BYTES;

/** The first shape that is returned holds the URLs that have no siblings, such as those on other sites. */
export async function loadShapes({ store, graph, inScope }: Site): Promise<Shape[]> {
  const alone = emptyShape();
  const shapes = new Map<string, Shape>();
  const shapeFor = (key: string | undefined): Shape | undefined => {
    if (key && !shapes.has(key) && shapes.size < MAX_SHAPES) shapes.set(key, emptyShape());
    return key ? shapes.get(key) : undefined;
  };
  const wideShapes = new Map<number, Shape>();

  for await (const visits of scan(store, 'visits')) {
    for (const visit of visits) {
      const { id, url } = visit;
      if (visit.outcome !== 'answered' || graph.depth[id] === -1 || !isWebUrl(url) || isReplaced(visit)) continue;
      const { page, redirect, status } = visit;
      if (!redirect && !isSuccess(status)) continue;
      const isLinked = is(graph, id, 'visited') || is(graph, id, 'listed');
      const isCandidate = isLinked && (redirect || (page?.digest?.length ?? Infinity) <= MAX_TEXT_LENGTH);
      const shape = inScope(url) ? shapeFor(shapeOf(url)) : undefined;
      const wide = shape && (page || redirect) && shapeFor(wideShapeOf(url));
      if (page && !redirect) for (const each of [shape, wide]) each?.pages.offer({ id, url });
      const isBrief = (page?.digest?.length ?? Infinity) <= MAX_LONE_TEXT_LENGTH;
      if (isCandidate && (shape || redirect || isBrief || addressOf(url).isFile)) (shape ?? alone).candidates.push(id);
      // Manuals link to bare endpoints, which answer with an error until they get their parameters.
      if (visit.isError && !inScope(url) && isLinked && hasItemId(addressOf(url)) && !namesData(url))
        alone.errors.push(id);
      if (!shape) continue;
      if (isCandidate && wide && shape.pages.count <= MIN_SIBLINGS + 1) wideShapes.set(id, wide);
      if (page || redirect) continue;
      const namesType = addressOf(url).isFile || /\.html?$/.test(url);
      const isError = visit.isError ? !namesData(url) : namesType && ERROR_TYPE.test(visit.contentType ?? '');
      if (isLinked && isError) shape.errors.push(id);
      if (!isMessage(visit)) shape.files++;
      else if (isLinked) shape.messages.push(id);
    }
  }

  for (const shape of shapes.values()) {
    if (shape.pages.count > MIN_SIBLINGS || shape.files >= MIN_SIBLINGS) continue;
    const movesOn = (id: number): boolean => (wideShapes.get(id)?.pages.count ?? 0) > MIN_SIBLINGS;
    for (const id of shape.candidates.filter(movesOn)) wideShapes.get(id)?.candidates.push(id);
    shape.candidates = shape.candidates.filter((id) => !movesOn(id));
  }
  return [alone, ...shapes.values()];
}

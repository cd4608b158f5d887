import type { Context } from '../../crawl/context.ts';
import { type Answered, scan, type Visit } from '../../model/tables.ts';
import { isStopped, type ToolState } from '../../model/tool-state.ts';

type Sample = Visit & Answered & Required<Pick<Answered, 'sampleOf'>>;

const isSample = (visit: Visit): visit is Sample => visit.outcome === 'answered' && visit.sampleOf !== undefined;

function unjudgedPartOf({ sampleOf, isTool, page }: Sample, { shapes }: ToolState): Answered['unjudged'] {
  const shape = shapes[sampleOf.shape];
  // What an ordinary page links to is judged like any page, unless its shape turned out to be a tool.
  if (!shape || shape.isIndexed || (sampleOf.from !== undefined && !isStopped(shape))) return undefined;
  // One error among a shape's live pages is a fault like any other.
  const isTypical = page !== undefined || isStopped(shape) || (sampleOf.name !== undefined && shape.score > 0);
  return isTool && isTypical ? 'all' : 'text';
}

/**
 * Leaves the samples of a site's tools out of the audits. Nobody edits what they show, and which of them were requested
 * depends on the order of the answers.
 */
export async function markToolSamples({ ports: { store }, buffer, state: { tools } }: Context): Promise<void> {
  if (!tools?.hasSamples) return;
  for await (const visits of scan(store, 'visits')) {
    const samples = visits.filter(isSample);
    await buffer.recall(samples.map(({ url }) => url));
    for (const sample of samples) {
      const unjudged = buffer.seen(sample.url)?.mayBeTool && unjudgedPartOf(sample, tools);
      if (unjudged !== sample.unjudged) buffer.put('visits', { ...sample, unjudged });
    }
  }
  await buffer.settle();
}

import type { Block, Content } from '../../model/facts.ts';
import type { StoredView } from '../../model/views.ts';
import type { Template } from '../../profile/template.ts';

/** Groups a page's lists of links by the text above each. */
function linkRuns({ blocks }: Content): Map<string, Block[]> {
  const runs = new Map<string, Block[]>();
  let caption = '';
  for (const block of blocks) {
    if (block[1] !== 'link') caption = block[0].replace(/\d+/g, '#');
    else runs.set(caption, [...(runs.get(caption) ?? []), block]);
  }
  return runs;
}

/**
 * Returns a function for a page's main blocks, without the link lists that differ between the probes, such as "most
 * read".
 */
export function steadyBlocksFor(probes: [StoredView, StoredView], template: Template): (content: Content) => Block[] {
  const [first, second] = probes.map(({ content }) => (content ? linkRuns(content) : new Map<string, Block[]>()));
  const rotating = [...(first ?? [])].flatMap(([caption, run]) =>
    second?.has(caption) && String(second.get(caption)) !== String(run) ? caption : [],
  );
  return (content) => {
    const runs = linkRuns(content);
    const rotated = new Set(rotating.flatMap((caption) => runs.get(caption) ?? []));
    return template.main(content).filter((block) => !rotated.has(block));
  };
}

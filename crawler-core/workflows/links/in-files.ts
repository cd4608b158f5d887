import { type DomainLists, mayDeceive } from '../../urls/deception/index.ts';
import { messageOf } from '../../util/errors.ts';
import type { InputFile } from '../files/file.ts';
import type { FileProblem } from '../files/found.ts';
import { readLinks } from '../files/links.ts';
import { linksInText } from './in-text.ts';
import { type CountedLink, keyOf, mergeLinks } from './link.ts';

export interface FileLinks {
  links: CountedLink[];
  /** The first problem of each kind in each file. */
  problems: (FileProblem & { file: string })[];
  /** Why a file could not be read to its end. */
  errors: string[];
}

/** Each link of some files once, with its count. */
export async function countLinks(files: InputFile[], lists: DomainLists): Promise<FileLinks> {
  const links = new Map<string, CountedLink>();
  const problems = new Map<string, FileLinks['problems'][number]>();
  const errors: string[] = [];

  async function read(file: InputFile): Promise<void> {
    for await (const batch of readLinks(file, (text) => [...linksInText(text, lists)].flat())) {
      for (const { match, text } of batch.links) {
        const { url, disguises } = match;
        const link = { url, disguises, ...(text && mayDeceive(text) && { text }), key: keyOf(url), count: 1 };
        const earlier = links.get(link.key);
        links.set(link.key, earlier ? mergeLinks(earlier, link, lists) : link);
      }
      for (const problem of batch.problems) {
        const key = `${problem.kind} ${file.name}`;
        if (!problems.has(key)) problems.set(key, { ...problem, file: file.name });
      }
    }
  }

  for (const file of files) await read(file).catch((error) => errors.push(messageOf(error)));
  return { links: [...links.values()], problems: [...problems.values()], errors };
}

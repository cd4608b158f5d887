/** Static assignment: which of several crawlers a host belongs to. */
import { hashText } from '../../util/hash.ts';
import { hostOf, withoutWww } from '../web-url.ts';

export interface Partitioning {
  count: number;
  /** Hosts that the user assigned to a partition. A host without a port stands for every port. */
  pins: [host: string, index: number][];
}

export interface Partition extends Partitioning {
  /** Counted from 1. */
  index: number;
  /** Whether a link to another partition's host is dropped or fetched. */
  foreign: 'drop' | 'fetch';
}

export function ownerOf(url: string, { count, pins }: Partitioning): number {
  // `www.` is ignored, so that a site which redirects to or from it stays in one partition.
  const host = withoutWww(hostOf(url));
  const pinOf = (name: string): number | undefined => pins.find(([pinned]) => withoutWww(pinned) === name)?.[1];
  return pinOf(host) ?? pinOf(host.replace(/:\d+$/, '')) ?? (hashText(host) % count) + 1;
}

/**
 * Whether another partition is to fetch the URL. All partitions get all the start URLs, and each fetches only its own.
 */
export const isLeftToOthers = (url: string, partition: Partition | undefined, isStart = false): boolean =>
  partition !== undefined && (isStart || partition.foreign === 'drop') && ownerOf(url, partition) !== partition.index;

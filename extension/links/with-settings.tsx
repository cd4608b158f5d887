import type { ComponentChildren, VNode } from 'preact';
import type { LinkSettings } from '../../crawler-core/workflows/index.ts';
import { Loaded } from '../ui/loaded.tsx';
import { useLive } from '../ui/loading.ts';
import { readSettings } from './database.ts';

export function WithSettings({ children }: { children: (settings: LinkSettings) => ComponentChildren }): VNode {
  return <Loaded result={useLive(readSettings)}>{children}</Loaded>;
}

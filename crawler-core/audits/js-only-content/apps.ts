import type { Finding } from '../../model/report.ts';
import { UnionFind } from '../../text/similarity/union-find.ts';
import { hostOf } from '../../urls/web-url.ts';
import { groupBy } from '../../util/group-by.ts';
import type { Cause } from '../audit.ts';
import { GROUPS } from './messages.ts';

const topFolderOf = ({ url }: Finding): string => new URL(url).pathname.split('/')[1] ?? '';

/** Pages that share a script are one app. An app that keeps to one folder is named after it, and any other after its host. */
export function appCauses(findings: Finding[], scriptsByUrl: Map<string, string[]>): Cause[] {
  const apps = new UnionFind();
  const firstUser = new Map<string, number>();
  for (const [index, { url }] of findings.entries()) {
    for (const script of scriptsByUrl.get(url) ?? []) {
      apps.join(firstUser.get(script) ?? index, index);
      firstUser.set(script, index);
    }
  }
  const folders = new Map<Finding, string>();
  for (const app of groupBy([...findings.entries()], ([index]) => apps.rootOf(index)).values()) {
    const [folder, ...others] = new Set(app.map(([, finding]) => topFolderOf(finding)));
    if (folder && others.length === 0 && app.length > 1)
      for (const [, finding] of app) folders.set(finding, `/${folder}`);
  }
  return [(finding) => GROUPS.app(hostOf(finding.url) + (folders.get(finding) ?? ''))];
}

import type { TargetedEvent } from 'preact';
import type { Row } from '../../crawler-core/report/index.ts';
import { changeView, useRemembered, type ViewParams } from '../address.ts';
import { useViewParams } from '../context.ts';

export const NO_ROW: ViewParams = { group: undefined, finding: undefined, on: undefined };

/** The parameters that open a row. */
export const paramsOfRow = ([{ id, group }, ...others]: Row): ViewParams =>
  others.length > 0 ? { group } : { finding: id };

/** The view that shows a row, whatever was filtered or searched before. */
export const paramsToShow = (row: Row): ViewParams => ({
  tab: 'findings',
  filter: row[0].reason === undefined ? undefined : 'ignored',
  ...paramsOfRow(row),
});

/** Whether the address names this row, or a finding in it. `page` is the page that the row is listed under. */
export const isNamedBy = ({ group, finding, on }: ViewParams, row: Row, page = ''): boolean =>
  (on ?? '') === page && (finding ? row.some(({ id }) => id === finding) : Boolean(group) && row[0].group === group);

interface OpenRow {
  open: boolean;
  /** The address names just this row. */
  isCurrent: boolean;
  onToggle(event: TargetedEvent<HTMLDetailsElement>): void;
}

/** Many rows may be open. The address names the one that was opened last. */
export function useOpenRow(row: Row, page?: string): OpenRow {
  const params = useViewParams();
  const own = paramsOfRow(row);
  const [wasOpened, setOpened] = useRemembered(`open ${params.tab} ${page} ${own.finding ?? own.group}`, false);
  // To name a group opens none of its members.
  const isNamed = isNamedBy(row.length === 1 ? { ...params, group: undefined } : params, row, page);
  const open = wasOpened || isNamed;
  return {
    open,
    isCurrent: isNamed && own.finding === params.finding,
    onToggle({ currentTarget }) {
      setOpened(currentTarget.open);
      if (currentTarget.open && !open) changeView({ tab: params.tab, ...NO_ROW, ...own, on: page }, 'replace');
      else if (!currentTarget.open && isNamed) changeView(NO_ROW, 'replace');
    },
  };
}

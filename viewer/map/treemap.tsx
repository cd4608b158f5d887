import { hierarchy, treemap } from 'd3-hierarchy';
import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Row } from '../../crawler-core/report/index.ts';
import { t } from '../i18n/index.ts';
import { withCommas } from '../labels.ts';
import { faultsIn } from './faults.ts';
import { type Folder, partsOf } from './folders.ts';

const HEIGHT = 520;
const NARROW = { maxWidth: 640, maxHeight: 1040 };
const HEADING = 46;
/** A smaller tile shows no subfolders. All sizes are in pixels. */
const MIN_NESTING_TILE = { width: 110, height: 92 };
const AREA_PER_TILE = 22_000;
const AREA_PER_INNER_TILE = 5500;
const MAX_INNER_PARTS = 12;

interface Box {
  part: Folder;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A tile's area is the square root of its page count, so that small folders stay readable beside huge ones. */
function layOut(parts: Folder[], width: number, height: number, gap: number): Box[] {
  type Node = { part?: Folder; children?: Node[] };
  const root = hierarchy<Node>({ children: parts.map((part) => ({ part })) })
    .sum(({ part }) => Math.sqrt(part?.pages.length ?? 0))
    .sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
  const { children = [] } = treemap<Node>().size([width, height]).paddingInner(gap).round(true)(root);
  return children.map(({ data, x0, y0, x1, y1 }) => ({
    part: data.part as Folder,
    left: x0,
    top: y0,
    width: x1 - x0,
    height: y1 - y0,
  }));
}

const styleOf = ({ left, top, width, height }: Box): string =>
  `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;

function Tile({ box, rows, onOpen }: { box: Box; rows: Row[]; onOpen(part: Folder): void }): VNode {
  const { part, width, height } = box;
  const faults = faultsIn(rows);
  const inner =
    part.isLoose || height < MIN_NESTING_TILE.height || width < MIN_NESTING_TILE.width
      ? []
      : partsOf(part, Math.min(MAX_INNER_PARTS, (width * (height - HEADING)) / AREA_PER_INNER_TILE));
  const label = withCommas(part.name, t('nPages', part.pages.length), ...faults.map(({ text }) => text));
  return (
    <button type="button" class="tile" style={styleOf(box)} title={label} onClick={() => onOpen(part)}>
      <strong class="one-line">{part.name}</strong>
      <span class="one-line tile-counts">
        {t('nPages', part.pages.length)}
        {faults.map(({ severity, text }) => (
          <Fragment key={severity}>
            {' · '}
            <span class={`tile-faults tone-${severity}`}>{text}</span>
          </Fragment>
        ))}
      </span>
      <span class="tile-inside" aria-hidden="true">
        {(inner.length > 1 ? layOut(inner, width - 14, height - HEADING - 7, 3) : [])
          .filter((each) => Math.min(each.width, each.height) > 14)
          .map((each) => (
            <span key={each.part.name} style={styleOf(each)}>
              {each.width > 44 && each.height > 20 && !each.part.isLoose && (
                <span class="one-line">{each.part.name}</span>
              )}
            </span>
          ))}
      </span>
    </button>
  );
}

interface Props {
  parts: Folder[];
  rows: Map<Folder | undefined, Row[]>;
  onOpen(part: Folder): void;
}

export function Treemap({ parts, rows, onOpen }: Props): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry?.contentRect.width && setWidth(entry.contentRect.width));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);
  // The map is taller in a narrow window.
  const wanted = Math.max(160, (parts.length * AREA_PER_TILE) / (width || 1) + 120);
  const height = Math.min(wanted, width < NARROW.maxWidth ? NARROW.maxHeight : HEIGHT);
  const boxes = useMemo(() => (width > 0 ? layOut(parts, width, height, 5) : []), [parts, width, height]);
  return (
    <div ref={frame} class="treemap" style={{ height: `${height}px` }}>
      {boxes.map((box) => (
        <Tile key={box.part.name} box={box} rows={rows.get(box.part) ?? []} onOpen={onOpen} />
      ))}
    </div>
  );
}

// Decodes the escapes that stay in a link copied from JSON, HTML or Markdown source, such as `\/` and `&amp;`.

interface Escape {
  character: string;
  end: number;
  /** Written `[\!]`, as `defang` does for a character that would otherwise end the link or be misread. */
  isLiteral: boolean;
}

const ENTITIES: Record<string, string> = {
  amp: '&',
  apos: "'",
  gt: '>',
  hellip: '…',
  laquo: '«',
  ldquo: '“',
  lsquo: '‘',
  lt: '<',
  mdash: '—',
  nbsp: ' ',
  quot: '"',
  raquo: '»',
  rdquo: '”',
  rsquo: '’',
};

const FORMS = [
  String.raw`\[\\(?<isLiteral>[ -/:-@[-\x60{-~])\]`,
  String.raw`\\(?<backslashed>[/_*~&?=#.()!+-])`,
  String.raw`\\u(?<unit>[\dA-Fa-f]{4})`,
  String.raw`&#[Xx](?<hex>[\dA-Fa-f]{1,4});`,
  String.raw`&#(?<decimal>\d{1,4});`,
  `&(?<entity>${Object.keys(ENTITIES).join('|')});`,
];
const ESCAPE = new RegExp(FORMS.join('|'), 'y');

export function escapeAt(text: string, index: number): Escape | null {
  ESCAPE.lastIndex = index;
  const groups = ESCAPE.exec(text)?.groups;
  if (!groups) return null;
  const { isLiteral, backslashed, unit, hex, decimal, entity = '' } = groups;
  const character =
    isLiteral ?? backslashed ?? ENTITIES[entity] ?? String.fromCharCode(Number(decimal ?? `0x${unit ?? hex}`));
  return { character, end: ESCAPE.lastIndex, isLiteral: isLiteral !== undefined };
}

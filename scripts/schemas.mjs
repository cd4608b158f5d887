// Writes the JSON Schemas of the files that Linksift reads, from their types. A test fails if they are out of date.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import {
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  SchemaGenerator,
  ts,
} from 'ts-json-schema-generator';

const SOURCES = {
  report: ['crawler-core/index.ts', 'Report'],
  fingerprints: ['crawler-core/workflows/protect/file.ts', 'FingerprintFile'],
};

/** Fields may be added. The generator's own option for that would also let a finding be of any kind. */
const opened = (schema) =>
  JSON.parse(JSON.stringify(schema, (key, value) => (key === 'additionalProperties' && !value ? undefined : value)));

/** The generator reads only an interface's first declaration, but each audit adds its own to `EvidenceByKind`. */
function mergeEvidence(program) {
  const { statements } = program.getSourceFiles().find(({ fileName }) => fileName.endsWith('model/report.ts'));
  const first = statements.find(({ name }) => name?.text === 'EvidenceByKind');
  const { declarations } = program.getTypeChecker().getSymbolAtLocation(first.name);
  first.members = ts.factory.createNodeArray(declarations.flatMap(({ members }) => [...members]));
}

export const schemaFiles = () =>
  Object.entries(SOURCES).map(([name, [path, type]]) => {
    const config = { ...DEFAULT_CONFIG, path, tsconfig: 'crawler-core/tsconfig.json', skipTypeCheck: true };
    const program = createProgram(config);
    if (name === 'report') mergeEvidence(program);
    const generator = new SchemaGenerator(program, createParser(program, config), createFormatter(config), config);
    return [`schemas/${name}.schema.json`, opened(generator.createSchema(type))];
  });

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, schema] of schemaFiles()) writeFileSync(path, `${JSON.stringify(schema, null, 2)}\n`);
}

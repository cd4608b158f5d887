import { type CrxPlugin, crx } from '@crxjs/vite-plugin';
import { defineConfig, mergeConfig, type UserConfig } from 'vite';
import base from './manifest.json' with { type: 'json' };
import pkg from './package.json' with { type: 'json' };
import { simhashStrict } from './scripts/simhash-plugin.ts';

const { minimum_chrome_version, ...portable } = base;
const manifests = {
  chrome: base,
  firefox: {
    ...portable,
    // What each browser asks before an extension may turn down a rendered page's password prompt.
    permissions: base.permissions.map((name) => (name === 'webRequestAuthProvider' ? 'webRequestBlocking' : name)),
    background: { scripts: [base.background.service_worker], type: 'module' },
    browser_specific_settings: {
      gecko: {
        id: 'linksift@linksift',
        strict_min_version: '140.0',
        data_collection_permissions: { required: ['none'] },
      },
    },
  },
};

/** crxjs lets every page load an injected script, and so detect the extension. Injection does not need that. */
const nothingWebAccessible = {
  name: 'nothing-web-accessible',
  enforce: 'post',
  renderCrxManifest: ({ web_accessible_resources, ...manifest }) => manifest,
} satisfies CrxPlugin;

function extension(browser: 'chrome' | 'firefox'): UserConfig {
  return {
    plugins: [crx({ manifest: { ...manifests[browser], version: pkg.version }, browser }), nothingWebAccessible],
    // The package's usual entry needs Node's Buffer.
    resolve: { alias: { 'csv-parse/sync': 'csv-parse/browser/esm/sync' } },
    build: {
      outDir: `dist/${browser}`,
      chunkSizeWarningLimit: 2000,
      modulePreload: false,
      rolldownOptions: { input: ['extension/dashboard/index.html'] },
    },
  };
}

const targets: Record<string, () => UserConfig> = {
  chrome: () => extension('chrome'),
  firefox: () => extension('firefox'),
  // The script and style sheet that the companion puts inside its one-file report.
  viewer: () => ({
    build: {
      outDir: 'dist/viewer',
      lib: {
        entry: 'viewer/standalone.tsx',
        formats: ['iife'],
        name: 'linksift',
        fileName: () => 'report.js',
        cssFileName: 'report',
      },
    },
  }),
  node: () => ({
    // Of these we use a small part, and loading their many files would take longer than a small site does.
    ssr: { noExternal: ['unhomoglyph', 'htmlparser2', 'entities'] },
    build: {
      outDir: 'dist/node',
      ssr: true,
      target: 'node20',
      rolldownOptions: {
        input: {
          cli: 'companion/cli.ts',
          crawl: 'companion/crawl.ts',
          index: 'crawler-core/index.ts',
          'parser-thread': 'companion/ports/parser-thread.ts',
        },
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  }),
};

export default defineConfig(({ mode }) => {
  const target = targets[mode];
  if (!target) throw new Error(`Build with --mode ${Object.keys(targets).join(', ')}`);
  const license = { fileName: 'THIRD-PARTY-LICENSES.md' };
  return mergeConfig({ publicDir: false, plugins: [simhashStrict], build: { license } }, target());
});

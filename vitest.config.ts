import { defineConfig } from 'vitest/config';

const CORE = 'test/crawler-core/**/*.test.ts';
const NEED_CHROMIUM = 'test/companion/rendering/*.test.ts';
const NEED_NGINX = 'test/companion/nginx/*.test.ts';
const NEED_REDIS = {
  redis: 'test/companion/cluster/*.test.ts',
  'redis-chromium': 'test/companion/cluster/rendering/*.test.ts',
};

export default defineConfig({
  test: {
    // Browser tests mostly wait, so even two cores can run three files at once.
    maxWorkers: 3,
    projects: [
      // These need no build and keep no state, so files can share a worker and the modules that it has loaded.
      { test: { name: 'core', include: [CORE], isolate: false, testTimeout: 60_000 } },
      {
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', CORE, NEED_CHROMIUM, NEED_NGINX, ...Object.values(NEED_REDIS)],
          testTimeout: 60_000,
        },
      },
      { test: { name: 'nginx', include: [NEED_NGINX], testTimeout: 60_000 } },
      ...Object.entries(NEED_REDIS).map(([name, files]) => ({
        test: {
          name,
          include: [files],
          testTimeout: 120_000,
          hookTimeout: 60_000,
          expect: { poll: { timeout: 60_000 } },
        },
      })),
      ...['chromium', 'firefox'].map((browser) => ({
        test: {
          name: browser,
          include: ['test/browser/**/*.test.ts', ...(browser === 'chromium' ? [NEED_CHROMIUM] : [])],
          // Only Chromium lets a test kill the background, or reach into it.
          exclude: browser === 'chromium' ? [] : ['test/browser/faults.test.ts'],
          env: { TEST_BROWSER: browser },
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      })),
    ],
  },
});

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { launchBrowser } from '../../companion/ports/render/browser.ts';
import { scratch } from '../support/cli.ts';

test.each([
  [
    '[1:1:0101/000000.1:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox! Try --no-sandbox.',
    'No usable sandbox. Allow unprivileged user namespaces',
  ],
  ['error while loading shared libraries: libnss3.so: no such file', 'libnss3.so: no such file. Install what it lacks'],
  ['Bus error', 'Bus error. Repair it'],
])('a browser that ends with "%s" is reported with that, and the cure', async (printed, told) => {
  const path = join(scratch(), 'chromium');
  writeFileSync(path, `#!/bin/sh\necho '${printed}' >&2\nexit 1\n`, { mode: 0o755 });
  vi.stubEnv('LINKSIFT_BROWSER', path);
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await launchBrowser()).toEqual({ reason: expect.stringContaining(told) });
});

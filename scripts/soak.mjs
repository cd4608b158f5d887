// The long runs: kills, fuzzing, the simulation and all test sites, then the benchmarks of scale. About two hours.
import { spawnSync } from 'node:child_process';
import { build, install, ROOT, tool } from './setup.mjs';

install();
build();
process.env.SOAK = '1';
const files = ['fuzz', 'faults', 'simulation', 'soft-404-promise', 'rendering/detectors', 'rendering/spam'];
const passed = tool('vitest', 'run', '--project=core', '--project=unit', '--project=chromium', ...files);
const measured = ['limits', 'hosts', 'scale', 'extension'].map(
  (name) => spawnSync(process.execPath, [`test/bench/${name}.mjs`], { cwd: ROOT, stdio: 'inherit' }).status === 0,
);
process.exitCode = passed && !measured.includes(false) ? 0 : 1;

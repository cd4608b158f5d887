import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

export const pathOf = (file) => fileURLToPath(new URL(`../crawler-core/${file}`, import.meta.url));
export const load = async (file) => (await runnerImport(pathOf(file))).module;

import { csv } from './csv.ts';
import { github } from './github.ts';
import { html } from './html.ts';
import { json } from './json.ts';
import { junit } from './junit.ts';
import { markdown } from './markdown.ts';
import { pagesCsv } from './pages-csv.ts';
import { sitemap } from './sitemap.ts';

/** Each key is also the name of the command's flag. */
export const FORMATS = { html, json, csv, 'pages-csv': pagesCsv, junit, markdown, github, sitemap };

export type FormatName = keyof typeof FORMATS;

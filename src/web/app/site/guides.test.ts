import { signedInPages } from '../addresses.ts';
import { readerships } from '#contract/features/office/guide/guide.ts';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { guides, guideTo } from '#contract/features/office/guide/guides.ts';
import { languages } from '#contract/language.ts';

const catalogues = import.meta.glob(['../../**/messages/{fr,en}.ts', '!**/site/**'], { import: 'default' });

const menus = Object.values(
  import.meta.glob('../../**/pages.ts', { query: '?raw', import: 'default', eager: true }),
).join();

const textsIn = (node) => (typeof node === 'object' ? Object.values(node).flatMap(textsIn) : [node]);

test.for(languages)(
  'in %s, every label that a guide quotes is a text of the application',
  async (language) => {
    const own = Object.keys(catalogues).filter((path) => path.endsWith(`/${language}.ts`));
    const labels = new Set(textsIn(await Promise.all(own.map((path) => catalogues[path]()))));
    const quoted = guides.flatMap(({ steps }) => steps[language].join().match(/(?<=« |“).+?(?= »|”)/g) ?? []);
    expect(quoted.length).toBeGreaterThan(20);
    expect(
      quoted.filter((label) => !labels.has(label) && !menus.includes(`${language}: '${label}'`)),
    ).toEqual([]);
  },
);

test('every page that a centre uses has a guide', () => {
  const unexplained = signedInPages.filter(({ path }) =>
    readerships.every((readers) => !guideTo(path, readers)),
  );
  expect(unexplained.map(({ path }) => path).toSorted()).toEqual([
    '/admin/centers',
    '/admin/reviews',
    '/assistant',
  ]);
});

test.for(languages)('in %s, every guide has its picture', (language) => {
  const files = readdirSync(new URL('../../public/screenshots', import.meta.url));
  const missing = guides.filter(
    ({ picture }) => !files.some((file) => file.startsWith(`${picture}-${language}-`)),
  );
  expect(missing.map(({ path }) => path)).toEqual([]);
});

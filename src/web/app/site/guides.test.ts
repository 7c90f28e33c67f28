import { expect, test } from 'vitest';
import { guides } from '#contract/features/office/assistant/guides.ts';
import { languages } from '#contract/language.ts';

const catalogues = import.meta.glob(['../../**/messages/{fr,en}.ts', '!**/site/**'], { import: 'default' });

const textsIn = (node) => (typeof node === 'object' ? Object.values(node).flatMap(textsIn) : [node]);

test.for(languages)(
  'in %s, every label that a guide quotes is a text of the application',
  async (language) => {
    const own = Object.keys(catalogues).filter((path) => path.endsWith(`/${language}.ts`));
    const labels = new Set(textsIn(await Promise.all(own.map((path) => catalogues[path]()))));
    const quoted = guides.flatMap(({ steps }) => steps[language].join().match(/(?<=« |“).+?(?= »|”)/g));
    expect(quoted.length).toBeGreaterThan(20);
    expect(quoted.filter((label) => !labels.has(label))).toEqual([]);
  },
);

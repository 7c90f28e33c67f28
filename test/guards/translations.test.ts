import { expect, test } from 'vitest';

/* The type checker holds that both languages have the same keys. This holds that they were translated. */
const catalogues = import.meta.glob(['../../src/**/{fr,en}.ts', '../../src/**/{fr,en}/*.ts'], {
  eager: true,
});

function* textsOf(value, path) {
  if (typeof value === 'string') yield [path, value];
  else if (typeof value === 'function')
    yield [path, [...String(value).matchAll(/`[^`]*`|"[^"]*"/g)].join(' ').replace(/\${[^}]*}/g, '')];
  else if (value) for (const [key, item] of Object.entries(value)) yield* textsOf(item, `${path}.${key}`);
}

const strangers = {
  en: /(^|\s)(les|des|une|est|vous|votre|vos|pour|avec|dans|aucun|aucune|cette)\s/i,
  fr: /(^|\s)(the|and|your|you|with|this|is|are|for|of)\s/i,
};

test.for(['fr', 'en'])('no %s text is left in the other language', (language) => {
  const texts = Object.entries(catalogues)
    .filter(([file]) => new RegExp(`[/.]${language}[/.]`).test(file))
    .flatMap(([file, exports]) => [...textsOf(exports, file)]);
  expect(texts.length).toBeGreaterThan(2_000);
  expect(texts.filter(([, text]) => strangers[language].test(text))).toEqual([]);
});

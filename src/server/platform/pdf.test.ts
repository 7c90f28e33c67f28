import { expect, test } from 'vitest';
import { printable, renderPdf } from './pdf.ts';

test('a user’s text is made fit for the fonts', async () => {
  const cases = [
    ['Nguyễn <b>Zoé</b> 38,4\u202f°C Привет', 'Nguyễn <b>Zoé</b> 38,4\u202f°C Привет', true],
    ['a\r\nb\tc\u202ed', 'a\nb cd', true],
    ['Bravo👩🏽‍🍼❤️🇫🇷', 'Bravo', false],
    ['a好b', 'a\ufffdb', false],
    ['x'.repeat(170), `${'x'.repeat(80)}\n${'x'.repeat(80)}\n${'x'.repeat(10)}`, true],
  ];
  let results;
  await renderPdf({ title: 'Test', author: 'Test', date: new Date(0) }, (pdf) => {
    results = cases.map(([given]) => printable(pdf, given));
  });
  expect(results).toEqual(cases.map(([, text, isWhole]) => ({ text, isWhole })));
});

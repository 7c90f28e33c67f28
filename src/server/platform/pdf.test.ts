import { expect, test } from 'vitest';
import { textOfPdf } from '#test/support/pdf.ts';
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

test('documents share their fonts, and one comes out the same whatever was drawn before it', async () => {
  const draw = (text) =>
    renderPdf({ title: 'Test', author: 'Test', date: new Date(0) }, (pdf) => void pdf.text(text));
  await draw('ǹ ṽ ẑ ﬁ');
  const first = await draw('n v z fi');
  await draw('Nguyễn 1\u202f234,50 €');
  expect(await textOfPdf(first)).toBe('n v z fi');
  expect(await draw('n v z fi')).toEqual(first);
});

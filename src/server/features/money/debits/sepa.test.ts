import { expect, test } from 'vitest';
import { earliestCollection } from '#server/features/money/billing/bank-days.ts';
import { painFile, postalAddress, sepaText } from './sepa.ts';

test.for([
  ['Cœurdevey', 'Coeurdevey'],
  ['Đặng Nguyễn', 'Dang Nguyen'],
  ['O’Neil & fils', "O'Neil + fils"],
  ['<b>Léa</b> 😀', 'b Lea /b'],
])('%s is sent as %s', ([text, expected]) => {
  expect(sepaText(text, 70)).toBe(expected);
});

test.for([
  ['2027-03-25', 0, '2027-03-30'],
  ['2026-12-12', 0, '2026-12-15'],
  ['2026-12-11', 14, '2026-12-28'],
  ['2026-11-10', 1, '2026-11-11'],
])('on %s, with %i days of notice, the bank can collect on %s', ([today, notice, expected]) => {
  expect(earliestCollection(today, notice)).toBe(expected);
});

test.for([
  [null, 'FR'],
  ['Suisse', 'CH'],
  ['united kingdom', 'GB'],
  ['Atlantide', undefined],
])('the country %s is %s', ([country, code]) => {
  expect(postalAddress({ address: null, postalCode: null, city: 'Ville', country })?.country).toBe(code);
});

test.for([
  ['pain.008.001.08', 'BICFI'],
  ['pain.008.001.02', 'BIC'],
])('%s names a bank by %s, and a payer with no Latin letter by their mandate', ([format, tag]) => {
  const debit = {
    id: 'b',
    amount: 1050,
    name: '李明',
    iban: 'CH93',
    bic: 'POFICHBE',
    rum: 'R1',
    signedOn: '2026-09-01',
    invoices: ['F-2026-0001'],
  };
  const xml = painFile({
    id: 'a',
    createdAt: new Date(0),
    collectOn: '2026-12-29',
    format,
    creditor: { name: 'Crèche', iban: 'FR76', ics: 'FR72' },
    debits: [debit],
  });
  for (const text of [
    `xsd:${format}"`,
    `<${tag}>POFICHBE</${tag}>`,
    '<Nm>R1</Nm>',
    '<InstdAmt Ccy="EUR">10.50<',
  ])
    expect(xml).toContain(text);
});

import { expect, test } from 'vitest';
import { writeCsv } from './csv.ts';

test('a file has a byte order mark, semicolons and Windows line ends', () => {
  expect(writeCsv(['Nom', 'Total'], [['Zoé', 70.55]]).toString()).toBe('\ufeffNom;Total\r\nZoé;70,55\r\n');
});

test.for([
  ['=1+1', "'=1+1"],
  ['+33 6 39 98 00 00', "'+33 6 39 98 00 00"],
  ['-2+3', "'-2+3"],
  ['@SUM(A1)', "'@SUM(A1)"],
  [' =1+1', "' =1+1"],
  ['a;=1+1', '"a;=1+1"'],
  ['a\n=1+1', '"a\n=1+1"'],
  ['le "petit"', '"le ""petit"""'],
  ['Jean-Noé', 'Jean-Noé'],
  [-4.5, '-4,5'],
  [null, ''],
])('%j is written %j', ([cell, written]) => {
  expect(writeCsv(['a', 'b'], [[cell, 'x']]).toString()).toBe(`\ufeffa;b\r\n${written};x\r\n`);
});

import { expect, test } from 'vitest';
import { searchGuides } from './search.ts';

test.for([
  ['Comment ajouter un enfant ?', 'fr', /Ajouter un enfant/],
  ['CLOTURER le mois', 'fr', /clôtur/i],
  ['sire', 'fr', /SIRET/],
  ['how do I get invoices?', 'en', /invoice/],
])('"%s" finds its step', ([question, language, expected]) => {
  expect(searchGuides(question, language, 1)).toMatchObject([{ step: expect.stringMatching(expected) }]);
});

test.for(['', 'comment faire pour', 'xylophone', '.*'])('"%s" finds nothing', (question) => {
  expect(searchGuides(question, 'fr', 5)).toEqual([]);
});

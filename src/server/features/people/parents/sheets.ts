import { homeColumns, is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { parents } from './tables.ts';

export const parentsSheets: Sheets = {
  center: [sheetOf(parents, 'Parents', 'Parents')],
  own: (caller) => [
    partOf(
      parents,
      ['Ma fiche de parent', 'My record as a parent'],
      is(parents.accountId, caller.actor.accountId),
      ['firstName', 'lastName', 'phone', ...homeColumns, 'lat', 'lon', 'createdAt'],
    ),
  ],
  headings: {
    unlinkedAt: ["Retrait d'un enfant le", 'Taken off a child on'],
    firstName: ['Prénom', 'First name'],
    lastName: ['Nom', 'Last name'],
  },
};

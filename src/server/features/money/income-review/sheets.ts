import { psuSheets } from '#server/features/money/psu/sheets.ts';
import { incomeNotices, incomeSubmissions } from './tables.ts';
import { type Sheets, is, partOf, sheetOf } from '#server/platform/sheets.ts';

const submissions: [string, string] = ['Revenus envoyés', 'Incomes submitted'];
const notices: [string, string] = ['Révisions du tarif', 'Price reviews'];

export const reviewSheets: Sheets = {
  center: [sheetOf(incomeSubmissions, ...submissions, 'fileId'), sheetOf(incomeNotices, ...notices)],
  own: ({ actor: { parentId } }) => [
    partOf(incomeSubmissions, submissions, is(incomeSubmissions.parentId, parentId), [
      'year',
      'yearlyResources',
      'children',
      'disabledChildren',
      'status',
      'remark',
      'createdAt',
    ]),
    partOf(incomeNotices, notices, is(incomeNotices.parentId, parentId), ['year', 'askedOn', 'toldRate']),
  ],
  headings: {
    ...psuSheets.headings,
    askedOn: ['Demandé le', 'Asked on'],
    remark: ['Remarque', 'Remark'],
    status: ['État', 'Status'],
    toldRate: ['Tarif annoncé (€)', 'Price announced (€)'],
  },
  choices: {
    received: ['Reçu', 'Received'],
    accepted: ['Accepté', 'Accepted'],
    refused: ['Refusé', 'Refused'],
  },
};

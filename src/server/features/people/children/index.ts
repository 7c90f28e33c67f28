import type { Feature } from '#server/platform/feature.ts';
import { sheetOf } from '#server/platform/sheets.ts';
import { eraseFromChildren } from './erasure.ts';
import { billShares, childNannies, children, guardianships } from './tables.ts';

export const childrenFeature: Feature = {
  name: 'children',
  routes: [],
  erases: eraseFromChildren,
  sheets: [
    sheetOf(children, 'Enfants', 'Children'),
    sheetOf(guardianships, 'Responsables légaux', 'Guardians'),
    sheetOf(childNannies, 'Nounous des enfants', 'Nannies of each child'),
    sheetOf(billShares, 'Parts des factures', 'Shares of the bills', 'isStated'),
  ],
};

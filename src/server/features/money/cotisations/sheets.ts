import { hasAuthority } from '#server/access/relationships.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { cotisations } from './tables.ts';

export const cotisationsSheets: Sheets = {
  center: [sheetOf(cotisations, 'Cotisations', 'Memberships')],
  own: (caller) => [
    partOf(
      cotisations,
      ['Mes cotisations', 'My memberships'],
      is(cotisations.nannyId, caller.actor.nannyId),
      ['amount', 'paidOn', 'validUntil', 'voidedAt'],
    ),
    partOf(
      cotisations,
      ['Cotisations des enfants', 'Children’s memberships'],
      hasAuthority(caller, cotisations.childId),
      ['childId', 'amount', 'paidOn', 'validUntil', 'voidedAt'],
    ),
  ],
  headings: {
    validUntil: ["Valable jusqu'au", 'Valid until'],
  },
};

import { Banknote, FileSignature, Landmark } from 'lucide-react';
import type { PageEntry } from '#web/lib/pages.ts';

/** The CAF entry leads a PSU centre to its declaration, and any other to its families' attestations. */
const cafEntry: NonNullable<PageEntry['menu']> = (me) =>
  me.managesMoney &&
  me.center.modules.includes('caf') && {
    label: { fr: 'CAF', en: 'CAF' },
    icon: Landmark,
    place: ['office', 2.5],
  };

export const moneyPages: PageEntry[] = [
  {
    path: '/bookings/leave',
    load: () => import('./leave/leave-page.tsx'),
    foundAs: (me) => me.managesPlanning && { fr: 'Congés des enfants', en: 'Children’s leave' },
  },
  {
    path: '/contracts',
    load: () => import('./contracts/contracts-page.tsx'),
    menu: (me) =>
      me.managesMoney && {
        label: { fr: 'Contrats', en: 'Contracts' },
        icon: FileSignature,
        place: ['office', 1],
      },
  },
  {
    path: '/contracts/allowances',
    load: () => import('./allowances/allowances-page.tsx'),
    menu: (me) => me.center.billsBy !== 'psu' && cafEntry(me),
    foundAs: (me) =>
      (me.managesMoney || me.parentId !== null) && { fr: 'Documents CAF', en: 'CAF documents' },
  },
  {
    path: '/contracts/psu',
    load: () => import('./psu/psu-page.tsx'),
    foundAs: (me) => (me.managesMoney || me.parentId !== null) && { fr: 'Tarif PSU', en: 'PSU price' },
  },
  {
    path: '/contracts/fees',
    load: () => import('./fees/fees-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Frais et remises', en: 'Fees and discounts' },
  },
  {
    path: '/contracts/renewal',
    load: () => import('./renewals/renewal-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Renouveler les contrats', en: 'Renew the contracts' },
  },
  {
    path: '/caf',
    load: () => import('./declarations/declaration-page.tsx'),
    menu: (me) => me.center.billsBy === 'psu' && cafEntry(me),
    foundAs: (me) => me.managesMoney && { fr: 'Déclaration CAF', en: 'CAF declaration' },
  },
  {
    path: '/caf/funding',
    load: () => import('./declarations/funding-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Taux de facturation', en: 'Billing ratio' },
  },
  {
    path: '/caf/review',
    load: () => import('./income-review/review-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Révision des tarifs', en: 'Price review' },
  },
  {
    path: '/caf/filoue',
    load: () => import('./filoue/survey-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Filoué', en: 'Filoué' },
  },

  {
    path: '/bank',
    load: () => import('./debits/debits-page.tsx'),
    menu: (me) =>
      me.managesMoney &&
      me.center.modules.includes('bank') && {
        label: { fr: 'Banque', en: 'Bank' },
        icon: Banknote,
        place: ['office', 2.2],
      },
    foundAs: (me) => me.managesMoney && { fr: 'Banque, prélèvements', en: 'Bank, direct debits' },
  },
  {
    path: '/bank/statement',
    load: () => import('./bank/statement-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Relevé bancaire', en: 'Bank statement' },
  },
  {
    path: '/bank/payments',
    load: () => import('./bank/grid-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Saisie des règlements', en: 'Payments by hand' },
  },
  {
    path: '/bank/deposits',
    load: () => import('./deposits/deposits-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Cautions, dépôts de garantie', en: 'Deposits' },
  },
];

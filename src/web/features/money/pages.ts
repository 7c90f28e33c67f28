import { FileSignature, Landmark, ReceiptText } from 'lucide-react';
import { isStaff, type PageEntry } from '#web/lib/pages.ts';

export const moneyPages: PageEntry[] = [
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
    menu: (me) =>
      me.managesMoney &&
      me.center.modules.includes('caf') && {
        label: { fr: 'CAF', en: 'CAF' },
        icon: Landmark,
        place: ['office', 2.5],
      },
    foundAs: (me) =>
      (me.managesMoney || me.parentId !== null) && { fr: 'Documents CAF', en: 'CAF documents' },
  },
  {
    path: '/contracts/psu',
    load: () => import('./psu/psu-page.tsx'),
    foundAs: (me) => (me.managesMoney || me.parentId !== null) && { fr: 'Tarif PSU', en: 'PSU rate' },
  },
  {
    path: '/payment-history',
    load: () => import('./billing/payments-page.tsx'),
    menu: (me) => ({
      label: { fr: 'Paiements', en: 'Payments' },
      icon: ReceiptText,
      place: ['office', 2],
      isShortcut: me.managesMoney || !isStaff(me),
    }),
  },
];

import { FileSignature, ReceiptText } from 'lucide-react';
import { type PageEntry } from '#web/lib/pages.ts';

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
  { path: '/contracts/allowances', load: () => import('./allowances/allowances-page.tsx') },
  { path: '/contracts/psu', load: () => import('./psu/psu-page.tsx') },
  {
    path: '/payment-history',
    load: () => import('./billing/payments-page.tsx'),
    menu: (me) => ({
      label: { fr: 'Paiements', en: 'Payments' },
      icon: ReceiptText,
      place: ['office', 2],
      isShortcut: me.managesMoney,
    }),
  },
];

import { Sparkles, UserRoundPlus } from 'lucide-react';
import { isStaff, type PageEntry } from '#web/lib/pages.ts';

const admissions = { fr: 'Inscriptions', en: 'Admissions' };

export const officePages: PageEntry[] = [
  {
    path: '/admissions',
    load: () => import('./admissions/list-page.tsx'),
    menu: (me) =>
      me.managesPeople &&
      me.center.modules.includes('admissions') && {
        label: admissions,
        icon: UserRoundPlus,
        place: ['people', 2.5],
      },
    foundAs: (me) => me.managesPeople && admissions,
  },
  { path: '/admissions/proposal', load: () => import('./admissions/proposal-page.tsx') },
  { path: '/admissions/committee', load: () => import('./admissions/committee-page.tsx') },
  { path: '/admissions/settings', load: () => import('./admissions/settings-page.tsx') },
  {
    path: '/admin/emaillogs',
    load: () => import('./email-log/email-log-page.tsx'),
    foundAs: (me) => me.managesCenter && { fr: 'Journal des e-mails', en: 'E-mail log' },
  },
  {
    path: '/assistant',
    load: () => import('./assistant/assistant-page.tsx'),
    menu: (me) =>
      isStaff(me) &&
      (me.center.hasAssistant || me.center.billsBy === null) && {
        label: { fr: 'Assistant', en: 'Assistant' },
        icon: Sparkles,
        place: ['life', 4],
      },
  },
  {
    path: '/centers',
    load: () => import('./centers/overview-page.tsx'),
    foundAs: (me) => me.managesMoney && { fr: 'Mes structures', en: 'My centres' },
  },
  {
    path: '/import',
    load: () => import('./roster-import/import-page.tsx'),
    foundAs: (me) => me.managesPeople && { fr: 'Importer', en: 'Import' },
  },
  {
    path: '/settings/data',
    load: () => import('./erasure/data-page.tsx'),
    foundAs: (me) => me.managesCenter && { fr: 'Export et effacement', en: 'Export and erasure' },
  },
];

import { Baby } from 'lucide-react';
import { isStaff, type PageEntry, followsChildren } from '#web/lib/pages.ts';

export const peoplePages: PageEntry[] = [
  {
    path: '/children',
    load: () => import('./children/children-page.tsx'),
    menu: (me) =>
      followsChildren(me) && {
        label: isStaff(me) ? { fr: 'Enfants', en: 'Children' } : { fr: 'Mes enfants', en: 'My children' },
        icon: Baby,
        place: ['people', 1],
      },
  },
  {
    path: '/planning/sections',
    load: () => import('./sections/sections-page.tsx'),
    foundAs: (me) => me.managesPlanning && { fr: 'Sections', en: 'Sections' },
  },
  {
    path: '/children/files',
    load: () => import('./enrolment/files-page.tsx'),
    foundAs: (me) =>
      me.managesPeople &&
      me.center.modules.includes('enrolment') && { fr: "Dossiers d'inscription", en: 'Enrolment files' },
  },
  { path: '/sign/:id', load: () => import('./signing/sign-page.tsx') },
];

import type { AuditWording } from '#contract/audit.ts';
import { of } from '#contract/elision.ts';

export const fr: AuditWording = {
  subjects: {
    child: ({ name = 'un enfant' }) => `la fiche ${of(name)}`,
    consent: ({ name = 'un enfant' }) => `l'autorisation photo ${of(name)}`,
    nanny: ({ name = 'une nounou' }) => `la fiche ${of(name)}`,
    parent: ({ name = 'un parent' }) => `la fiche ${of(name)}`,
    section: ({ name }) => (name ? `la section ${name}` : 'une section'),
    prescription: ({ name = 'un enfant' }) => `l'ordonnance ${of(name)}`,
  },
  actions: {
    'child.download_photos': ({ name = 'un enfant' }) => `a téléchargé les photos ${of(name)}`,
    'child.set_walking': ({ name = 'un enfant' }) => `a indiqué si ${name} marche`,
    'consent.set': ({ name = 'un enfant' }) => `a enregistré une réponse sur les photos ${of(name)}`,
    'placement.create': ({ name = 'un enfant' }) => `a choisi la section ${of(name)}`,
    'placement.delete': () => 'a annulé un changement de section',
    'placement.move': () => 'a changé des enfants de section',
    'nanny.pay_cotisation': ({ name = 'une nounou' }) => `a enregistré la cotisation ${of(name)}`,
  },
};

export const en: AuditWording = {
  subjects: {
    child: ({ name = 'a child' }) => `${name}’s record`,
    consent: ({ name = 'a child' }) => `${name}’s photo consent`,
    nanny: ({ name = 'a nanny' }) => `${name}’s record`,
    parent: ({ name = 'a parent' }) => `${name}’s record`,
    section: ({ name }) => (name ? `the section ${name}` : 'a section'),
    prescription: ({ name = 'a child' }) => `${name}’s prescription`,
  },
  actions: {
    'child.download_photos': ({ name = 'a child' }) => `downloaded the photos of ${name}`,
    'child.set_walking': ({ name = 'a child' }) => `recorded whether ${name} walks`,
    'consent.set': ({ name = 'a child' }) => `recorded an answer about photos of ${name}`,
    'placement.create': ({ name = 'a child' }) => `chose ${name}’s section`,
    'placement.delete': () => 'cancelled a change of section',
    'placement.move': () => 'moved children to a section',
    'nanny.pay_cotisation': ({ name = 'a nanny' }) => `recorded ${name}’s membership fee`,
  },
};

import { maybe } from '#contract/audit.ts';
import { gathered, type Wording } from '../sentence.ts';

const wording: Wording = {
  nobody: { product: 'Frimousse', visitor: "Quelqu'un", deleted: 'Un compte supprimé' },
  verbs: {
    accept: 'a accepté',
    decline: 'a refusé',
    request: 'a demandé',
    amend: 'a modifié par avenant',
    archive: 'a archivé',
    correct: 'a corrigé',
    create: 'a créé',
    declare: 'a déclaré',
    delete: 'a supprimé',
    download: 'a téléchargé',
    end: 'a résilié',
    read: 'a consulté',
    record: 'a noté',
    restore: 'a restauré',
    revoke: 'a désactivé',
    send: 'a envoyé',
    set: 'a enregistré',
    undo: 'a annulé',
    update: 'a modifié',
    upload: 'a déposé',
    withdraw: 'a retiré',
  },
  subjects: gathered('fr', 'subjects'),
  actions: gathered('fr', 'actions'),
  unknownVerb: (object) => `a effectué une action sur ${object}`,
  unknownSubject: ({ name }) => `un élément${maybe('qui concerne', name)}`,
};

export default {
  title: "Journal d'activité",
  hint: 'Qui a fait quoi, et quand. Personne ne peut le modifier.',
  filter: "Type d'activité",
  kinds: {
    all: "Toute l'activité",
    people: 'Enfants, parents et nounous',
    planning: 'Planning',
    money: 'Tarifs et factures',
    access: 'Comptes et connexions',
    settings: 'Paramètres',
    other: 'Autres',
  },
  empty: 'Aucune activité de ce type',
  showAll: 'Tout afficher',
  more: 'Afficher les plus anciennes',
  wording,
  history: 'Historique',
  showHistory: "Afficher l'historique",
};

import * as plural from '#web/lib/plural.ts';

export default {
  dashboard: 'Accueil',
  hello: (firstName: string) => `Bonjour, ${firstName}`,
  calendar: 'Planning du mois',
  childCount: (count: number): string => (count === 0 ? 'aucun enfant' : plural.fr(count, 'enfant')),
  plan: 'Planifier un enfant',
  emptyDay: 'Aucun enfant prévu ce jour-là.',
  withNanny: (name: string) => `avec ${name}`,
  editOf: (name: string) => `Modifier l'affectation de ${name}`,
  removeOf: (name: string) => `Supprimer l'affectation de ${name}`,
  form: {
    editTitle: "Modifier l'affectation",
    date: 'Date',
    child: 'Enfant',
    nanny: 'Nounou',
    noChild: 'Sélectionnez un enfant',
    noNanny: 'Sélectionnez une nounou',
    failure: "Erreur lors de l'ajout. Veuillez réessayer.",
    added: 'Affectation ajoutée.',
    changed: 'Affectation modifiée.',
  },
  removal: {
    title: 'Supprimer cette affectation ?',
    text: (name: string, day: string) => `${name} ne figurera plus au planning du ${day}.`,
    done: 'Affectation supprimée.',
  },
};

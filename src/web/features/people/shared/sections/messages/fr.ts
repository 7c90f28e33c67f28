import * as plural from '#web/lib/plural.ts';

export default {
  section: 'Section',
  all: 'Toutes',
  move: {
    title: 'Changer de section',
    to: 'Nouvelle section',
    none: 'Aucune',
    from: 'À partir du',
    submit: 'Enregistrer le changement',
    done: 'Changement enregistré.',
  },
  overbooking: {
    saved: 'Enregistré, mais les places sont dépassées.',
    title: 'Dépasser le nombre de places ?',
    fault: (day: string, time: string, booked: number, places: number) =>
      `Le ${day} à ${time}, il y aurait ${booked} enfants pour ${plural.fr(places, 'place')}`,
    inSection: (name: string) => `dans la section ${name}.`,
    inCenter: 'dans la structure.',
    hint: "C'est le premier moment concerné : il peut y en avoir d'autres ensuite.",
    back: 'Revenir',
    goOn: 'Continuer quand même',
  },
};

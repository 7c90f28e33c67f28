const fr = {
  title: 'Feuille de présence',
  fileName: 'presences',
  children: 'Enfants',
  staff: 'Équipe',
  days: 'Jours',
  hours: 'Heures',
  total: 'Total',
  none: 'Aucune présence prévue ou pointée ce mois-ci.',
  printedOn: (date: string) => `Éditée le ${date}`,
  demo: 'Démonstration',
  legend:
    'Arrivée et départ   ·   * plusieurs passages, seul le temps de présence compte   ·   ? départ non pointé, heures non comptées   ·   A absence   ·   – prévu, non pointé   ·   grisé : week-end ou fermeture',
};

const en: typeof fr = {
  title: 'Attendance sheet',
  fileName: 'attendance',
  children: 'Children',
  staff: 'Team',
  days: 'Days',
  hours: 'Hours',
  total: 'Total',
  none: 'No attendance was planned or recorded this month.',
  printedOn: (date) => `Printed on ${date}`,
  demo: 'Demonstration',
  legend:
    'Arrival and departure   ·   * several stays, only the time present counts   ·   ? no departure recorded, hours not counted   ·   A absent   ·   – planned, not checked in   ·   shaded: weekend or closure',
};

export const sheetWords = { fr, en };

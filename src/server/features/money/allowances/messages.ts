import type { Month } from '#contract/days.ts';
import { formatIn } from '#contract/format.ts';
import { refusal } from '#server/platform/refusal.ts';

export const noAttestations = (month: Month) =>
  refusal(404, 'no_attestations', {
    fr: `Aucune facture à tarif horaire libre n'a été émise pour ${formatIn('fr').month(month)}.`,
    en: `No invoice at a free hourly price has been issued for ${formatIn('en').month(month)}.`,
  });

const fr = {
  fileName: 'bilan-caf',
  sheets: { months: 'Par mois', children: 'Par enfant', detail: 'Par enfant et par mois' },
  columns: {
    month: 'Mois',
    child: 'Enfant',
    billedHours: 'Heures facturées',
    attendedHours: 'Heures réalisées',
    billedDays: 'Jours facturés',
    amount: 'Montant',
    occupancy: 'Occupation (%)',
    openDays: "Jours d'ouverture",
    openingHours: 'Heures par jour',
    places: 'Places',
    status: 'Factures',
  },
  statuses: { issued: 'Émises', draft: 'À émettre' },
  total: 'Total',
};

const en = {
  fileName: 'caf-report',
  sheets: { months: 'By month', children: 'By child', detail: 'By child and month' },
  columns: {
    month: 'Month',
    child: 'Child',
    billedHours: 'Hours billed',
    attendedHours: 'Hours attended',
    billedDays: 'Days billed',
    amount: 'Amount',
    occupancy: 'Occupancy (%)',
    openDays: 'Days open',
    openingHours: 'Hours a day',
    places: 'Places',
    status: 'Invoices',
  },
  statuses: { issued: 'Issued', draft: 'To be issued' },
  total: 'Total',
} satisfies typeof fr;

export const words = { fr, en };

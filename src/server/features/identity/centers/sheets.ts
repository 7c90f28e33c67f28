import { sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { centerSettings, openingTerms } from './tables.ts';

export const centersSheets: Sheets = {
  center: [
    sheetOf(centerSettings, 'Paramètres', 'Settings'),
    sheetOf(openingTerms, 'Horaires et places', 'Hours and places', 'setOn'),
  ],
  headings: {
    ics: ['Identifiant créancier (ICS)', 'Creditor identifier (ICS)'],
    debitNoticeDays: ['Préavis de prélèvement (jours)', 'Notice of a debit (days)'],
    debitFormat: ['Format des prélèvements', 'Format of debits'],
    reminderDays: ['Relance automatique (jours)', 'Automatic reminder (days)'],
    assistantReadsData: ["L'assistant lit les données", 'The assistant reads data'],
    childCotisation: ["Cotisation d'un enfant (€)", 'A child’s membership (€)'],
    contractClauses: ['Clauses des contrats', 'Contract clauses'],
    closingDay: ['Jour de clôture', 'Closing day'],
    invoiceDueDays: ['Délai de paiement (jours)', 'Days to pay'],
    nannyCotisation: ["Cotisation d'une nounou (€)", 'A nanny’s membership (€)'],
    setting: ['Réglage', 'Setting'],
    ratioRule: ["Taux d'encadrement", 'Staffing ratio'],
    siret: ['SIRET', 'SIRET'],
    hasNoSiret: ['Sans SIRET', 'Has no SIRET'],
    vatWording: ['Mention de TVA', 'VAT wording'],
  },
  choices: {
    'pain.008.001.08': ['pain.008.001.08', 'pain.008.001.08'],
    'pain.008.001.02': ['pain.008.001.02', 'pain.008.001.02'],
    openingHours: ["Horaires d'ouverture", 'Opening hours'],
    places: ['Places', 'Places'],
    creche: ['Crèche', 'Crèche'],
    family_creche: ['Crèche familiale ou parentale', 'Family or parental crèche'],
    micro_creche: ['Micro-crèche', 'Micro-crèche'],
    mam: ['MAM', 'Childminder group'],
    play_center: ['Accueil de loisirs', 'Play centre'],
    by_walking: ['1 pour 5, ou pour 8 qui marchent', '1 for 5, or for 8 who walk'],
    one_for_six: ['1 pour 6', '1 for 6'],
  },
};

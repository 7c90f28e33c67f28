import { partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { paysContract } from './policy.ts';
import { contracts } from './tables.ts';

export const contractsSheets: Sheets = {
  center: [sheetOf(contracts, 'Contrats', 'Contracts', 'endBeforeExit', 'resumesUntil')],
  own: (caller) => [
    partOf(contracts, ['Mes contrats', 'My contracts'], paysContract(caller), [
      'childId',
      'kind',
      'firstDay',
      'lastDay',
      'endedOn',
      'weeks',
      'leave',
      'settlingIn',
      'monthWeights',
      'tariff',
      'hourlyRate',
    ]),
  ],
  headings: {
    amendsId: ['Avenant au contrat', 'Amends contract'],
    closedDays: ['Jours de fermeture ou de congé', 'Days of closure or leave'],
    cycleStart: ['Début du cycle', 'Start of the cycle'],
    endReason: ['Motif de fin', 'Reason for ending'],
    endedOn: ['Terminé le', 'Ended on'],
    hourlyRate: ['Prix horaire (€)', 'Hourly price (€)'],
    householdParentId: ['Foyer', 'Household'],
    isPlaced: ["Enfant confié à l'ASE", 'Placed by child welfare'],
    billedElsewhere: ["Mensualités de l'ancien outil (centimes)", 'Instalments of the former tool (cents)'],
    leave: ['Congés', 'Leave'],
    monthWeights: ['Poids des mensualités', 'Weights of the instalments'],
    settlingIn: ['Adaptation', 'Settling-in'],
    tariff: ['Tarif', 'Tariff'],
    weeks: ['Semaines types', 'Usual weeks'],
  },
  choices: {
    regular: ['Régulier', 'Regular'],
    occasional: ['Occasionnel', 'Occasional'],
    per_day: ['À la journée', 'Per day'],
    hourly: ['Horaire', 'Hourly'],
    psu: ['PSU', 'PSU'],
    amended: ['Avenant', 'Amended'],
    ended: ['Résiliation', 'Ended'],
  },
};

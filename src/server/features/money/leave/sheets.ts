import { leaveAllowances, leaveRequests } from './tables.ts';
import { type Sheets, is, partOf, sheetOf } from '#server/platform/sheets.ts';

export const leaveSheets: Sheets = {
  center: [
    sheetOf(leaveRequests, 'Demandes de congé', 'Requests for leave', 'absenceIds'),
    sheetOf(leaveAllowances, 'Congés déductibles', 'Deductible leave'),
  ],
  own: (caller) => [
    partOf(
      leaveRequests,
      ['Mes demandes de congé', 'My requests for leave'],
      is(leaveRequests.parentId, caller.actor.parentId),
      ['childId', 'firstDay', 'lastDay', 'askedOn', 'status', 'deductedDays'],
    ),
  ],
  headings: {
    askedOn: ['Demandé le', 'Asked on'],
    status: ['État', 'Status'],
    dayCount: ['Jours', 'Days'],
    deductedDays: ['Jours déduits', 'Days deducted'],
    contractId: ['Contrat', 'Contract'],
  },
  choices: {
    requested: ['Demandé', 'Requested'],
    accepted: ['Accepté', 'Accepted'],
    declined: ['Refusé', 'Declined'],
    cancelled: ['Annulé', 'Cancelled'],
  },
};

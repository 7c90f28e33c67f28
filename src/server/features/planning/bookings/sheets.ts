import { type Sheets, is, partOf, sheetOf } from '#server/platform/sheets.ts';
import { bookings } from './tables.ts';

export const bookingsSheets: Sheets = {
  center: [sheetOf(bookings, 'Réservations', 'Bookings', 'assignmentId', 'offeredUntil')],
  own: (caller) => [
    partOf(bookings, ['Mes réservations', 'My bookings'], is(bookings.parentId, caller.actor.parentId), [
      'childId',
      'date',
      'startTime',
      'endTime',
      'status',
      'price',
      'createdAt',
    ]),
  ],
  headings: {
    startTime: ['De', 'From'],
    endTime: ['À', 'To'],
    status: ['État', 'Status'],
    price: ['Prix annoncé (€)', 'Quoted price (€)'],
    freeUntil: ["Annulable jusqu'au", 'Can be cancelled until'],
    isWonBack: ['Place libérée par une absence', 'Place freed by an absence'],
  },
  choices: {
    requested: ['Demandée', 'Requested'],
    waiting: ["En liste d'attente", 'Waiting'],
    offered: ['Proposée', 'Offered'],
    accepted: ['Acceptée', 'Accepted'],
    declined: ['Refusée', 'Declined'],
    cancelled: ['Annulée', 'Cancelled'],
    lapsed: ['Expirée', 'Lapsed'],
  },
};

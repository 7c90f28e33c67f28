import { hasAuthority } from '#server/access/relationships.ts';
import { partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { attendanceCorrections, attendanceEvents, visits } from './tables.ts';

export const attendanceSheets: Sheets = {
  center: [
    sheetOf(visits, 'Présences', 'Attendance'),
    sheetOf(attendanceEvents, 'Pointages', 'Clockings'),
    sheetOf(attendanceCorrections, 'Corrections des pointages', 'Corrections of clockings'),
  ],
  own: (caller) => [
    partOf(visits, ['Présences', 'Attendance'], hasAuthority(caller, visits.childId), [
      'childId',
      'date',
      'arrivedAt',
      'leftAt',
    ]),
  ],
  headings: {
    isAtDoor: ['À la tablette', 'At the tablet'],
    cancelled: ['Annulé', 'Cancelled'],
    collectedBy: ['Récupéré par', 'Collected by'],
    eventId: ['Pointage', 'Clocking'],
    formerCollector: ["Personne notée d'abord", 'Collector first recorded'],
    fromTime: ["Heure d'origine", 'Original time'],
    madeAt: ['Fait le', 'Made on'],
    receivedAt: ['Reçu le', 'Received on'],
    toTime: ['Heure corrigée', 'Corrected time'],
  },
  choices: {
    arrival: ['Arrivée', 'Arrival'],
    departure: ['Départ', 'Departure'],
  },
};

import { hasAuthority } from '#server/access/relationships.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { reportReadings, reports } from './tables.ts';

export const reportsSheets: Sheets = {
  center: [
    sheetOf(reports, 'Rapports', 'Reports', 'status'),
    sheetOf(reportReadings, 'Lectures des rapports', 'Readings of reports'),
  ],
  own: (caller) => [
    partOf(
      reportReadings,
      ['Rapports lus', 'Reports read'],
      is(reportReadings.parentId, caller.actor.parentId),
      ['reportId', 'readAt'],
    ),
    partOf(reports, ['Rapports', 'Reports'], hasAuthority(caller, reports.childId), [
      'id',
      'childId',
      'type',
      'priority',
      'date',
      'time',
      'summary',
      'details',
    ]),
  ],
  headings: {
    changedAt: ['Modifié le', 'Changed on'],
    childrenInvolved: ['Enfants impliqués', 'Children involved'],
    details: ['Détails', 'Details'],
    duration: ['Durée', 'Duration'],
    priority: ['Priorité', 'Priority'],
    reportId: ['Rapport', 'Report'],
    summary: ['Résumé', 'Summary'],
    time: ['Heure', 'Time'],
  },
  choices: {
    incident: ['Incident', 'Incident'],
    comportement: ['Comportement', 'Behaviour'],
    soin: ['Soin', 'Care'],
    haute: ['Haute', 'High'],
    moyenne: ['Moyenne', 'Medium'],
    basse: ['Basse', 'Low'],
  },
};

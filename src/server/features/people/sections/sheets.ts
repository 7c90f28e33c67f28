import { isGuardian } from '#server/access/relationships.ts';
import { is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { placements, sections, sectionStaff } from './tables.ts';

export const sectionsSheets: Sheets = {
  center: [
    sheetOf(sections, 'Sections', 'Sections', 'color'),
    sheetOf(placements, 'Sections des enfants', 'Children’s sections'),
    sheetOf(sectionStaff, 'Équipes des sections', 'Sections’ staff'),
  ],
  own: (caller) => [
    partOf(
      placements,
      ['Sections des enfants', 'Children’s sections'],
      isGuardian(caller, placements.childId),
      ['childId', 'sectionId', 'fromDay'],
    ),
    partOf(sectionStaff, ['Mes sections', 'My sections'], is(sectionStaff.nannyId, caller.actor.nannyId), [
      'sectionId',
    ]),
  ],
  headings: {
    sectionId: ['Section', 'Section'],
    minMonths: ['À partir de (mois)', 'From (months)'],
    maxMonths: ["Jusqu'à (mois)", 'Until (months)'],
  },
};

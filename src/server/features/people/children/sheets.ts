import { hasAuthority, isGuardian } from '#server/access/relationships.ts';
import { both, is, partOf, sheetOf, type Sheets } from '#server/platform/sheets.ts';
import { billShares, childNannies, children, guardianships } from './tables.ts';

export const childrenSheets: Sheets = {
  center: [
    sheetOf(children, 'Enfants', 'Children'),
    sheetOf(guardianships, 'Responsables légaux', 'Guardians'),
    sheetOf(childNannies, 'Nounous des enfants', 'Nannies of each child'),
    sheetOf(billShares, 'Parts des factures', 'Shares of the bills', 'isStated'),
  ],
  own: (caller) => [
    partOf(
      billShares,
      ['Mes parts', 'My shares'],
      both(is(billShares.parentId, caller.actor.parentId), isGuardian(caller, billShares.childId)),
      ['childId', 'fromMonth', 'share'],
    ),
    partOf(
      guardianships,
      ['Mes enfants', 'My children'],
      both(is(guardianships.parentId, caller.actor.parentId), isGuardian(caller, guardianships.childId)),
      ['childId', 'authority', 'photoConsent', 'photoConsentAt'],
    ),
    partOf(children, ['Fiches des enfants', 'Children’s records'], hasAuthority(caller, children.id), [
      'name',
      'sexe',
      'birthDate',
      'statedAge',
      'statedGroup',
      'allergies',
      'entryDate',
      'exitDate',
    ]),
  ],
  headings: {
    entryDate: ["Date d'entrée", 'Entry date'],
    exitDate: ['Dernier jour de présence', 'Last day of care'],
    allergies: ['Allergies', 'Allergies'],
    authority: ['Autorité parentale', 'Parental authority'],
    photoConsent: ['Accord pour les photos', 'Photo consent'],
    photoConsentAt: ['Réponse donnée le', 'Answered on'],
    sexe: ['Sexe', 'Sex'],
    share: ['Part (%)', 'Share (%)'],
    statedAge: ['Âge déclaré', 'Stated age'],
    statedGroup: ['Groupe déclaré', 'Stated group'],
    suspended: ['Accès suspendu', 'Access suspended'],
  },
  choices: {
    masculin: ['Garçon', 'Boy'],
    feminin: ['Fille', 'Girl'],
  },
};

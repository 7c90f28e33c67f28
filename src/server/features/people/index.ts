import { enrolmentFeature } from '#server/features/people/enrolment/index.ts';
import { sectionsFeature } from '#server/features/people/sections/index.ts';
import type { Feature } from '#server/platform/feature.ts';
import { consentFeature } from './children/consent-routes.ts';
import { childrenFeature } from './children/index.ts';
import { nanniesFeature } from './nannies/index.ts';
import { parentsFeature } from './parents/index.ts';
import { prescriptionsFeature } from './prescriptions/index.ts';

/* Children, their guardians and their nannies. Other domains may import this file and the features' `tables.ts`, and nothing else. */

export const peopleFeatures: Feature[] = [
  childrenFeature,
  consentFeature,
  parentsFeature,
  nanniesFeature,
  prescriptionsFeature,
  sectionsFeature,
  enrolmentFeature,
];

export { adminAccounts, guardiansOf, nannyAccounts, moneyAccounts } from './children/audience.ts';
export {
  addChild,
  changeChild,
  holdChild,
  linkAdults,
  setAllergies,
  setChildArchived,
  type Change,
  type NewChild,
} from './children/commands.ts';
export { photoConsentOf } from './children/consent.ts';
export { director, families, team } from './children/demo-roster.ts';
export { addChildren, type Enrolled } from './children/enrolment.ts';
export { loadGuardians, settleSharesOf, suspendGuardians } from './children/guardians.ts';
export { linkedNannyIds } from './children/nanny-links.ts';
export { answersForChild, holdsAuthority } from './children/policy.ts';
export { sharesColumn } from './children/shares.ts';
export { changeStay, findLeavers, checkStay } from './children/stay.ts';
export { authorisationsOf } from './enrolment/authorisations.ts';
export { offerDefaults } from './enrolment/checklist.ts';
export { addDocument, receiveDocument, holdPrescription } from './enrolment/documents.ts';
export { detachSignIn, handOverFrom } from './leaving.ts';
export { addNannies, addNanny, changeNanny, holdNannies, setNannyArchived } from './nannies/commands.ts';
export {
  takeRotaTurn,
  insertStaffLeave,
  changeStaffLeave,
  dropStaffLeave,
  leaveKindOn,
} from './nannies/leave.ts';
export { addParent, addParents, changeParent, setParentArchived } from './parents/commands.ts';
export {
  hasEmail,
  isOtherGuardian,
  loadParents,
  loadParentsById,
  parentColumns,
  type ParentRecord,
  byName,
  ownAccount,
} from './parents/queries.ts';
export { setSectionsOfNanny, addSection } from './sections/commands.ts';
export { ensureSection, type SectionMove, placeFromEntry } from './sections/placements.ts';
export {
  placementsOf,
  sectionsColumn,
  describeSection,
  findSections,
  findPlacedChildren,
  sectionIdsOf,
} from './sections/queries.ts';
export { sendForSigning, withdrawUnsigned, type Frozen, signAtOnce } from './signing/commands.ts';
export { signingFeature } from './signing/index.ts';
export { consentWords } from './signing/messages.ts';
export { type StillHolds } from './signing/queries.ts';

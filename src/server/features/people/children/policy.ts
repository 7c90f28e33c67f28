import { rule } from '#server/access/policy.ts';
import { hasAuthority, inCenter } from '#server/access/relationships.ts';

export const holdsAuthority = rule({ parent: hasAuthority });

/** Consent and prescriptions are the family's to give. An admin enters those that arrive on paper. */
export const answersForChild = rule({ admin: inCenter, parent: hasAuthority });

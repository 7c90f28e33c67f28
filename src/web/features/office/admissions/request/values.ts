import type { OwnRequest } from '#contract/features/office/admissions/family-endpoints.ts';
import type { Slot } from '#contract/hours.ts';

/* What the public form and the director's share. */

type Saved = OwnRequest['children'][number];

export function wishValues(saved?: Saved) {
  return {
    childName: saved?.childName ?? '',
    birthDate: (saved?.birthDate ?? '') as string,
    from: (saved?.from ?? '') as string,
    until: (saved?.until ?? '') as string,
    weeks: saved?.weeks ?? ([[]] as Slot[][]),
    daysAWeek: saved?.daysAWeek ?? null,
    hasDisability: saved?.hasDisability ?? false,
  };
}

export type WishValues = ReturnType<typeof wishValues>;

export const blankGuardian = { name: '', email: '', phone: '' };

export function familyValues(
  saved?: Pick<
    OwnRequest,
    'guardians' | 'address' | 'postalCode' | 'city' | 'isSingleParent' | 'comesTogether' | 'comment'
  >,
) {
  return {
    guardians: saved?.guardians.map((guardian) => ({
      ...guardian,
      email: guardian.email ?? '',
      phone: guardian.phone ?? '',
    })) ?? [blankGuardian],
    address: saved?.address ?? '',
    postalCode: saved?.postalCode ?? '',
    city: saved?.city ?? '',
    isSingleParent: saved?.isSingleParent ?? false,
    comesTogether: saved?.comesTogether ?? false,
    comment: saved?.comment ?? '',
  };
}

export type FamilyValues = ReturnType<typeof familyValues>;

import { refusal } from '#server/platform/refusal.ts';

export const adminsOnlyField = (field: string) =>
  refusal(403, 'admins_only_field', {
    fr: 'Seul un administrateur peut changer les parents, les nounous, les sections, les dates ou la cotisation.',
    en: 'Only an admin can change the parents, nannies, sections, dates or cotisation.',
    field,
  });

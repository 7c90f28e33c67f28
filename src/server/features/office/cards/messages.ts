import { refusal } from '#server/platform/refusal.ts';

export const adminsOnlyField = (field: string) =>
  refusal(403, 'admins_only_field', {
    fr: "Seul un administrateur peut changer les parents, les nounous ou la cotisation d'un enfant.",
    en: 'Only an admin can change a child’s parents, nannies or cotisation.',
    field,
  });

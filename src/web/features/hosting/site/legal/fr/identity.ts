import type { Installation } from '#contract/site.ts';
import type { LegalDocument } from '../document.ts';

export const unset = "Non renseigné par l'exploitant";

export function identity({ operator }: Installation): LegalDocument['sections'][number]['blocks'] {
  return [
    !operator.name && {
      warning:
        "L'exploitant de ce site n'a pas encore renseigné son identité. Demandez-la à la personne qui vous y a invité avant d'y confier des données réelles.",
    },
    {
      facts: [
        ['Exploitant', operator.name ?? unset],
        ['Adresse', operator.address ?? unset],
        ['E-mail', operator.email ?? unset],
        ['Téléphone', operator.phone ?? unset],
      ],
    },
  ];
}

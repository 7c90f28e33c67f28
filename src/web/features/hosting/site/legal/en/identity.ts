import type { Installation } from '#contract/site.ts';
import type { LegalDocument } from '../document.ts';

export const unset = 'Not given by the operator';

export function identity({ operator }: Installation): LegalDocument['sections'][number]['blocks'] {
  return [
    !operator.name && {
      warning:
        'The operator of this site has not given their identity yet. Ask the person who invited you for it before you trust the site with real data.',
    },
    {
      facts: [
        ['Operator', operator.name ?? unset],
        ['Address', operator.address ?? unset],
        ['E-mail', operator.email ?? unset],
        ['Phone', operator.phone ?? unset],
      ],
    },
  ];
}

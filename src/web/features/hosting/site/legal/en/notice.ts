import type { Installation } from '#contract/site.ts';
import type { LegalDocument } from '../document.ts';
import { identity, unset } from './identity.ts';

export const notice = (site: Installation): LegalDocument => ({
  title: 'Legal notice',
  description: 'Who publishes and who hosts this site, and how to reach them.',
  sections: [
    {
      id: 'editeur',
      title: 'Publisher',
      blocks: [
        ...identity(site),
        {
          facts: [
            ['Registration', site.operator.registration ?? unset],
            ['Director of publication', site.operator.publisher ?? unset],
            ['Site', site.address],
          ],
        },
      ],
    },
    {
      id: 'hebergeur',
      title: 'Host',
      blocks: [site.operator.host ?? 'The operator has not named their host.'],
    },
    {
      id: 'credits',
      title: 'Credits',
      blocks: [
        'The Figtree and Noto Sans fonts are under the SIL Open Font License, ' +
          'and the Lucide icons under the ISC licence. ' +
          'The screenshots show the demo, whose people are invented.',
      ],
    },
    {
      id: 'signalement',
      title: 'Reporting content',
      blocks: [
        'To report unlawful content or a security flaw, write to the operator, naming the page concerned.',
      ],
    },
  ],
});

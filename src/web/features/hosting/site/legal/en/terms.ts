import type { Installation } from '#contract/site.ts';
import { planPrices } from '../../plans.ts';
import type { LegalDocument } from '../document.ts';
import { identity } from './identity.ts';

export const terms = (site: Installation): LegalDocument => ({
  title: 'Terms of use',
  description: 'What you can expect of Frimousse, and what is expected of you.',
  sections: [
    {
      id: 'objet',
      title: 'The service',
      blocks: [
        'Frimousse is for running a childcare centre: records, planning, daily life and billing. ' +
          'By creating or using an account you accept these terms, which bind you and the operator of this site.',
        ...identity(site),
      ],
    },
    {
      id: 'comptes',
      title: 'Accounts',
      blocks: [
        'Whoever registers a centre declares that they may represent it. ' +
          'They invite the team and the parents, and end their access. ' +
          'An account is personal: keep your password to yourself, and change it if in any doubt.',
      ],
    },
    {
      id: 'abonnements',
      title: 'Trial and subscriptions',
      blocks: site.hasPlans
        ? [
            'A centre starts with a free 15-day trial. ' +
              `It then chooses Essentiel (€${planPrices.essentiel} a month ` +
              `excluding tax) or Pro (€${planPrices.pro} a month excluding tax), ` +
              'whose limits are on the pricing page. ' +
              'A subscription renews each month, with no commitment, and may be cancelled at any time from the settings: ' +
              'it then runs to the end of the paid month.',
            'With no current trial or subscription, signing in and making changes are suspended. ' +
              'That does not erase the data, and an admin can still export it.',
            !site.takesPayments && 'Online payment is not open on this site yet: contact the operator.',
          ]
        : ['This site sells no subscription: every centre on it has every feature.'],
    },
    {
      id: 'usage',
      title: 'What you undertake',
      blocks: [
        {
          list: [
            'To record only accurate information that childcare needs, and to tell the people concerned.',
            'To tag every child who can be seen in a photo, and not to share other families’ photos outside the centre.',
            'To post nothing unlawful or hurtful, and not to try to reach other people’s data.',
            'To type no real data into the demo.',
          ],
        },
        'Content that breaks these rules may be removed. ' +
          'A review is read before it is published and is not paid for, and nothing verifies that its author uses the service.',
      ],
    },
    {
      id: 'donnees',
      title: 'Your data',
      blocks: [
        'Content belongs to those who entered it. ' +
          'The operator processes it only to provide the service, under the privacy policy. ' +
          'An admin can export the whole centre, then delete it; keeping its invoices is then up to the centre.',
      ],
    },
    {
      id: 'limites',
      title: 'The limits of the service',
      blocks: [
        {
          list: [
            'Invoices, certificates, scales and staffing ratios follow from what the centre enters. ' +
              'The centre checks them: Frimousse claims no official approval.',
            'The assistant can be wrong, and gives no medical advice.',
            'A notification can be late, and the service can be interrupted. In an emergency, call 15 or 112, then the family.',
          ],
        },
      ],
    },
    {
      id: 'droit',
      title: 'Changes and governing law',
      blocks: [
        'These terms may change: their date is at the top of this page. ' +
          'They are governed by French law. If you disagree with something, write to the operator first.',
      ],
    },
  ],
});

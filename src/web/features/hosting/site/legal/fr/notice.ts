import type { Installation } from '#contract/site.ts';
import type { LegalDocument } from '../document.ts';
import { identity, unset } from './identity.ts';

export const notice = (site: Installation): LegalDocument => ({
  title: 'Mentions légales',
  description: 'Qui édite et qui héberge ce site, et comment les joindre.',
  sections: [
    {
      id: 'editeur',
      title: 'Éditeur',
      blocks: [
        ...identity(site),
        {
          facts: [
            ['Immatriculation', site.operator.registration ?? unset],
            ['Direction de la publication', site.operator.publisher ?? unset],
            ['Site', site.address],
          ],
        },
      ],
    },
    {
      id: 'hebergeur',
      title: 'Hébergeur',
      blocks: [site.operator.host ?? "L'exploitant n'a pas indiqué son hébergeur."],
    },
    {
      id: 'credits',
      title: 'Crédits',
      blocks: [
        'Les polices Figtree et Noto Sans sont sous licence SIL Open Font, les icônes Lucide sous licence ISC. ' +
          "Les captures d'écran montrent la démo, dont les personnes sont fictives.",
      ],
    },
    {
      id: 'signalement',
      title: 'Signaler un contenu',
      blocks: [
        "Pour signaler un contenu illicite ou une faille de sécurité, écrivez à l'exploitant en précisant la page concernée.",
      ],
    },
  ],
});

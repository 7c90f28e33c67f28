import type { Installation } from '#contract/site.ts';
import { planPrices } from '../../plans.ts';
import type { LegalDocument } from '../document.ts';
import { identity } from './identity.ts';

export const terms = (site: Installation): LegalDocument => ({
  title: "Conditions générales d'utilisation",
  description: 'Ce que vous pouvez attendre de Frimousse, et ce qui est attendu de vous.',
  sections: [
    {
      id: 'objet',
      title: 'Le service',
      blocks: [
        "Frimousse sert à gérer une structure d'accueil : dossiers, planning, vie quotidienne et facturation. " +
          "En créant un compte ou en l'utilisant, vous acceptez ces conditions, " +
          "qui vous lient à l'exploitant de ce site.",
        ...identity(site),
      ],
    },
    {
      id: 'comptes',
      title: 'Les comptes',
      blocks: [
        'La personne qui inscrit une structure déclare pouvoir la représenter. ' +
          "Elle invite l'équipe et les parents, et met fin à leur accès. " +
          'Un compte est personnel : gardez votre mot de passe pour vous, et changez-le au moindre doute.',
      ],
    },
    {
      id: 'abonnements',
      title: 'Essai et abonnements',
      blocks: site.hasPlans
        ? [
            "Une structure commence par 15 jours d'essai gratuit. " +
              `Elle choisit ensuite Essentiel (${planPrices.essentiel} € HT par mois) ` +
              `ou Pro (${planPrices.pro} € HT par mois), ` +
              'dont la page des tarifs donne les limites. ' +
              "L'abonnement se renouvelle chaque mois, sans engagement, " +
              'et peut être résilié à tout moment depuis les paramètres : ' +
              "il court alors jusqu'à la fin du mois payé.",
            'Sans essai ni abonnement en cours, la connexion et les modifications sont suspendues. ' +
              'Les données ne sont pas effacées pour autant, et la direction peut toujours les exporter.',
            !site.takesPayments &&
              "Le paiement en ligne n'est pas encore ouvert sur ce site : contactez l'exploitant.",
          ]
        : ["Ce site ne vend pas d'abonnement : chaque structure y dispose de toutes les fonctions."],
    },
    {
      id: 'usage',
      title: 'Vos engagements',
      blocks: [
        {
          list: [
            "N'enregistrer que des informations exactes, utiles à l'accueil, et en informer les personnes concernées.",
            'Identifier chaque enfant visible sur une photo, et ne pas diffuser hors de la structure celles des autres familles.',
            "Ne rien publier d'illicite ou de blessant, et ne pas chercher à atteindre les données d'autrui.",
            'Ne saisir aucune donnée réelle dans la démo.',
          ],
        },
        'Un contenu contraire à ces règles peut être retiré. Un avis est relu avant publication, ' +
          "n'est pas rémunéré, et rien ne vérifie que son auteur utilise le service.",
      ],
    },
    {
      id: 'donnees',
      title: 'Vos données',
      blocks: [
        'Les contenus restent à ceux qui les ont saisis. ' +
          "L'exploitant ne les traite que pour fournir le service, selon la politique de confidentialité. " +
          'La direction peut exporter toute la structure, puis la supprimer ; ' +
          'il lui revient alors de conserver ses factures.',
      ],
    },
    {
      id: 'limites',
      title: 'Les limites du service',
      blocks: [
        {
          list: [
            "Les factures, attestations, barèmes et taux d'encadrement découlent de ce que la structure saisit. " +
              'Elle les vérifie : Frimousse ne revendique aucun agrément officiel.',
            "L'assistant peut se tromper, et ne donne aucun avis médical.",
            "Une notification peut tarder, et le service être interrompu. En cas d'urgence, appelez le 15 ou le 112, puis la famille.",
          ],
        },
      ],
    },
    {
      id: 'droit',
      title: 'Modifications et droit applicable',
      blocks: [
        'Ces conditions peuvent évoluer : leur date figure en haut de cette page. ' +
          "Elles relèvent du droit français. En cas de désaccord, écrivez d'abord à l'exploitant.",
      ],
    },
  ],
});

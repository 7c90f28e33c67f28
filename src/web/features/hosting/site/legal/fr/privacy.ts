import type { Installation } from '#contract/site.ts';
import type { LegalDocument } from '../document.ts';
import { identity } from './identity.ts';

export const privacy = (site: Installation): LegalDocument => ({
  title: 'Politique de confidentialité',
  description:
    'Les données que Frimousse conserve, pourquoi, pour combien de temps, qui les reçoit, et vos droits.',
  sections: [
    {
      id: 'responsables',
      title: 'Qui est responsable',
      blocks: [
        "Chaque structure d'accueil est responsable des données qu'elle enregistre sur ses enfants, " +
          'ses familles et son équipe. ' +
          "L'exploitant de ce site les héberge pour son compte, comme sous-traitant. " +
          'Il est lui-même responsable des inscriptions de structures, des abonnements et des avis.',
        ...identity(site),
      ],
    },
    {
      id: 'donnees',
      title: 'Les données, et leur usage',
      blocks: [
        {
          facts: [
            [
              'Comptes',
              'Nom, coordonnées, rôle, langue, empreinte du mot de passe, second facteur et appareils connectés, pour fournir le service (exécution du contrat).',
            ],
            [
              'Demandes de place',
              "Identité de l'enfant et de ses parents, horaires souhaités, critères de priorité (dont un handicap, si la structure le demande) et réponses à ses questions, " +
                "pour attribuer les places (mesures précontractuelles). Un calcul propose un choix, et c'est la direction qui décide.",
            ],
            [
              'Accueil',
              "Identité de l'enfant et de ses responsables, planning, présences, journée, " +
                "rapports, messages, pièces du dossier et personnes à contacter, pour organiser l'accueil (contrat avec la structure).",
            ],
            [
              'Santé',
              "Allergies, ordonnances, projet d'accueil individualisé, " +
                "état des vaccinations et médicaments donnés, pour la sécurité de l'enfant. " +
                'La structure recueille les autorisations nécessaires.',
            ],
            [
              'Photos et vidéos',
              "Publiées pour la seule structure, avec le consentement de chaque titulaire de l'autorité parentale, " +
                'qui peut le retirer à tout moment. ' +
                'Leur localisation est supprimée.',
            ],
            [
              'Facturation',
              'Contrats et preuves de signature, factures, règlements, IBAN du mandat de prélèvement et, ' +
                "si le tarif en dépend, ressources du foyer et numéro d'allocataire (contrat et obligations comptables).",
            ],
            [
              'Équipe',
              'Qualification, heures du contrat, horaires, pointages et absences, pour organiser le travail et préparer la paie (contrat de travail).',
            ],
            [
              'Sécurité',
              'Journal des actions, journal des e-mails et compteurs de tentatives, ' +
                'pour prévenir les abus (intérêt légitime). ' +
                'Les journaux du serveur ne contiennent ni nom ni adresse.',
            ],
            [
              'Avis',
              'Le texte, la note et le nom que vous choisissez de donner, publiés sur ce site après relecture (consentement).',
            ],
          ],
        },
        "Aucune donnée n'est vendue, ni utilisée pour de la publicité.",
      ],
    },
    {
      id: 'destinataires',
      title: 'Qui les reçoit',
      blocks: [
        'Dans une structure, chacun ne voit que ce que son rôle permet. ' +
          "Aucune structure ne voit les données d'une autre. " +
          "En dehors d'elle et de l'exploitant, seuls ces prestataires interviennent sur ce site :",
        {
          list: [
            `L'hébergeur du serveur, de la base de données et des fichiers : ${site.operator.host ?? "l'exploitant ne l'a pas indiqué"}.`,
            site.sendsMail &&
              "Le service de messagerie de l'exploitant, qui achemine les e-mails et les factures jointes.",
            site.takesPayments &&
              "Stripe, qui encaisse l'abonnement d'une structure sur sa propre page, " +
                "et reçoit son nom et l'e-mail de la personne qui s'abonne. " +
                'Frimousse ne voit aucun numéro de carte.',
            site.modelHost &&
              `Le modèle d'IA de l'assistant (${site.modelHost}), qui reçoit ce que l'équipe lui écrit. ` +
                "Si la direction l'autorise, il reçoit aussi les noms, le planning, " +
                "les activités, les horaires de l'équipe et les montants dus " +
                'utiles à sa réponse, jamais les dossiers de santé.',
            site.geocoderHost &&
              `Le service de suggestion d'adresses (${site.geocoderHost}), à qui notre serveur transmet le texte saisi dans un champ d'adresse.`,
            'Si vous activez les notifications sur un appareil, le service de son navigateur (Google, ' +
              'Mozilla, Apple ou Microsoft), qui les achemine chiffrées.',
          ],
        },
        "Certains de ces prestataires peuvent traiter des données hors de l'Union européenne. " +
          "L'exploitant vous indique, sur demande, lesquels et avec quelles garanties.",
        'La structure transmet elle-même ses fichiers à sa banque, à son comptable et à la CAF. ' +
          "Celui de l'enquête Filoué ne porte aucun nom, et un parent peut s'y opposer.",
      ],
    },
    {
      id: 'conservation',
      title: 'Combien de temps',
      blocks: [
        {
          facts: [
            [
              "Dossier d'un enfant, d'un parent ou d'une nounou",
              'Archivé à son départ, puis effacé au terme fixé par la structure : 3 ans par défaut. Ce qui justifie les factures est conservé.',
            ],
            ['Factures', "10 ans. Si la structure quitte le service, c'est à elle de conserver son export."],
            [
              'Compte',
              "Jusqu'à sa suppression, ou 30 jours après l'archivage de la fiche. La structure garde sa propre fiche de la personne.",
            ],
            ["Connexion d'un appareil", "Jusqu'à la déconnexion, ou 30 jours sans utilisation."],
            [
              'Demande de place',
              "Un an après sa clôture si elle n'aboutit pas, sinon autant que le dossier de l'enfant.",
            ],
            [
              'Messages et annonces',
              "Le même délai qu'un dossier archivé, à compter de leur envoi. Une annonce épinglée reste.",
            ],
            ['Notifications', '180 jours.'],
            ['Journal des e-mails', "Un an, sauf la preuve d'envoi d'une facture."],
            ['Avis', "Jusqu'à leur retrait, que vous pouvez demander à l'exploitant."],
            ['Démo', 'Ce qui y est saisi est visible des autres visiteurs, et effacé chaque jour.'],
          ],
        },
        "Une donnée effacée peut subsister dans les sauvegardes de l'exploitant jusqu'à leur renouvellement.",
      ],
    },
    {
      id: 'cookies',
      title: 'Cookies et stockage local',
      blocks: [
        'Frimousse ne dépose que des cookies essentiels, et aucun cookie tiers.',
        {
          facts: [
            ['frimousse_session', 'Vous garde connecté. 30 jours, prolongés par votre utilisation.'],
            [
              'frimousse_door',
              "Sur la tablette de l'entrée seulement, l'associe à sa structure. Jusqu'à sa révocation, ou 400 jours sans utilisation.",
            ],
            ['site_language', 'Retient votre langue. Un an.'],
            ['cookie_consent', 'Retient votre choix sur les cookies. Un an.'],
          ],
        },
        'Votre navigateur garde aussi ces deux choix, ' +
          "quelques repères d'affichage, une clé qui identifie l'appareil à la connexion, " +
          "les messages en attente d'envoi et votre conversation avec l'assistant. " +
          "Pour que l'équipe puisse travailler sans réseau, son appareil garde la journée en cours, " +
          "les fiches de sécurité et les saisies en attente, jusqu'à la déconnexion. " +
          "La tablette de l'entrée garde les noms, chiffrés, de ceux qui y ont un code et de leurs enfants.",
        "Aucun outil de mesure d'audience ou de publicité n'est installé : " +
          "tout accepter n'active rien aujourd'hui. Vous pouvez changer d'avis ici, à tout moment.",
        {
          island: 'cookies',
          plain: "Ce réglage demande JavaScript. Sans lui, aucun cookie facultatif n'est accepté.",
        },
      ],
    },
    {
      id: 'droits',
      title: 'Vos droits',
      blocks: [
        'Vous pouvez accéder à vos données, les rectifier, les emporter, ' +
          "en demander l'effacement ou la limitation, vous opposer à un traitement et retirer un consentement. " +
          'Les paramètres permettent de corriger votre profil, de télécharger vos données et de supprimer votre compte.',
        "Pour le dossier d'un enfant, adressez-vous à la direction de sa structure ; " +
          "pour le reste, à l'exploitant. Vous pouvez aussi saisir la CNIL (cnil.fr).",
      ],
    },
  ],
});

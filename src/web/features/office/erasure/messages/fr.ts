import { exportFreshHours, noticeDays } from '#contract/features/office/erasure/rules.ts';
import { fr as count } from '#web/lib/plural.ts';

export default {
  title: 'Vos données',
  subtitles: {
    admin: 'Exporter, effacer, et choisir combien de temps garder.',
    other: 'Emportez une copie de ce que Frimousse sait de vous.',
  },
  own: {
    title: 'Mes données',
    hint: 'Une archive zip : votre compte, vos fiches, vos publications et, pour un parent, ses factures et le dossier de ses enfants.',
    download: 'Télécharger mes données',
    rights: 'Pour faire corriger ou effacer un dossier, adressez-vous à la direction de la structure.',
  },
  center: {
    title: 'Export de la structure',
    hint: 'Une archive zip : tous les tableaux, les factures, les ordonnances, les photos, et la liste des familles, prête à être réimportée.',
    download: "Télécharger l'export",
    started: 'Le téléchargement commence. Votre navigateur en montre la progression.',
    sensitive: "Elle contient des données de santé et n'est pas chiffrée : gardez-la en lieu sûr.",
  },
  retention: {
    title: 'Conservation et effacement',
    hint:
      `Un dossier archivé est effacé à la fin de cette durée. Les administrateurs sont prévenus au moins ${noticeDays} jours avant. ` +
      `Les messages et annonces plus anciens sont supprimés, ${noticeDays} jours au plus tôt après un changement. Les factures sont conservées.`,
    label: 'Durée de conservation',
    years: (years: number) => count(years, 'an'),
    saved: 'Durée de conservation enregistrée.',
    list: 'Dossiers archivés',
    search: 'Rechercher un dossier',
    noMatch: 'Aucun dossier archivé ne porte ce nom.',
    empty: 'Aucun dossier archivé',
    emptyHint: "Un enfant, un parent ou une nounou que vous supprimez est d'abord archivé, et apparaît ici.",
    kinds: { child: 'Enfant', parent: 'Parent', nanny: 'Nounou' },
    archivedOn: (day: string) => `dossier archivé le ${day}`,
    eraseOn: (day: string) => `Effacement le ${day}`,
    waiting: 'Effacement en attente',
    erase: 'Effacer',
    eraseNamed: (name: string) => `Effacer ${name}`,
  },
  erasure: {
    question: (name: string) => `Effacer ${name} ?`,
    blocked: 'Effacement impossible pour le moment',
    openMonth: (month: string) => `Voir ${month}`,
    removed: 'Sera effacé',
    kept: 'Sera conservé',
    child: {
      removed:
        'Sa fiche, sa santé, son ordonnance, ses médicaments, son journal, ses rapports, ses contacts, et les photos des publications qui le ou la montrent.',
      kept: "Les factures telles qu'elles ont été émises et, sans son nom, les contrats, les jours et les absences qui les justifient.",
    },
    parent: {
      removed:
        "Sa fiche, ses coordonnées, les contacts qu'il ou elle a donnés et, sauf autre rôle, son compte et ses publications.",
      kept: 'Les factures, les règlements, les ressources qui ont fixé un tarif, sa signature sur une autorisation de médicament et un éventuel refus des photos.',
    },
    nanny: {
      removed: 'Sa fiche, ses coordonnées et, sauf autre rôle, son compte et ses publications.',
      kept: 'Sans son nom, son planning, ses présences et ses rapports. Son nom reste au registre des médicaments.',
    },
    owed: (amount: string) => `Il lui reste ${amount} à régler. Vous ne pourrez plus lui envoyer de rappel.`,
    credit: (amount: string) => `Vous lui devez ${amount}. Ses coordonnées vont disparaître.`,
    certificate: "Remettez d'abord son attestation fiscale à la famille : elle ne pourra plus être établie.",
    final: 'Cette action est définitive.',
    confirm: 'Effacer définitivement',
    done: 'Dossier effacé.',
  },
  deletion: {
    title: 'Suppression de la structure',
    hint: `Supprime pour toujours tous les dossiers, factures, fichiers et comptes. Il faut avoir téléchargé l'export depuis moins de ${exportFreshHours} heures.`,
    demo: 'La démonstration ne peut pas être supprimée.',
    open: 'Supprimer la structure',
    question: 'Supprimer la structure ?',
    consequence:
      "Tout est supprimé, pour l'équipe comme pour les parents, et un éventuel abonnement s'arrête aussitôt, sans remboursement. Cette action est définitive.",
    invoices: "L'export sera votre seule copie des factures, à conserver 10 ans. Vérifiez qu'il s'ouvre.",
    name: 'Nom de la structure',
    nameHint: (name: string) => `Saisissez « ${name} » pour confirmer.`,
    confirm: 'Tout supprimer',
    done: 'La structure a été supprimée.',
  },
  byPassword: {
    title: 'Exporter votre structure',
    subtitle: 'Même sans abonnement, un administrateur peut emporter toutes les données.',
    email: 'E-mail',
    password: 'Mot de passe',
    working: "L'export se prépare. Avec beaucoup de photos, cela peut prendre plusieurs minutes.",
    done: "L'export est téléchargé.",
    toLogin: 'Retour à la connexion',
    center: 'Structure',
  },
};

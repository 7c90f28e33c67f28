import { fr as count } from '#web/lib/plural.ts';

export default {
  title: 'Assistant',
  subtitle: "Des idées d'activités, et les mots justes pour un rapport ou une publication.",
  staffOnly: "L'assistant est réservé à l'équipe de la structure.",
  start: 'Par quoi commencer ?',
  ideas: {
    activity: {
      title: 'Trouver une activité',
      prompt: "Propose trois activités d'intérieur pour des enfants de 2 ans, avec peu de matériel.",
    },
    report: {
      title: 'Formuler un rapport',
      prompt: 'Aide-moi à écrire un rapport factuel et bienveillant. Voici les faits : ',
    },
    post: {
      title: 'Écrire aux familles',
      prompt: 'Écris une courte publication pour raconter aux familles notre journée : ',
    },
    planning: { title: 'Qui est prévu demain ?', prompt: 'Qui est prévu demain ?' },
    payments: { title: "Qui n'a pas payé ?", prompt: "Qui n'a pas payé ?" },
  },
  whatLeaves:
    "Vos messages sont envoyés à un modèle d'IA : n'y écrivez rien sur la santé d'un enfant. La conversation reste sur cet appareil jusqu'à votre déconnexion.",
  readsData: "L'assistant peut consulter les données de la structure, dans la limite de vos droits.",
  readsNothing: "L'assistant n'a pas accès aux données de la structure.",
  conversation: 'Conversation',
  you: 'Vous',
  message: 'Votre message',
  placeholder: 'Posez votre question…',
  caution: "Une IA peut se tromper. Aucun avis médical : en cas d'urgence, appelez le 15.",
  send: 'Envoyer',
  stop: 'Arrêter',
  again: 'Demander une autre réponse',
  copy: 'Copier la réponse',
  copied: 'Réponse copiée.',
  copyFailed: 'La copie est impossible ici : sélectionnez le texte pour le copier.',
  afresh: 'Nouvelle conversation',
  cleared: 'Conversation effacée.',
  thinking: "L'assistant réfléchit…",
  reading: {
    planning: 'Lecture du planning…',
    activities: 'Lecture des activités…',
    children: 'Lecture de la liste des enfants…',
    payments: 'Lecture des paiements…',
  },
  stopped: 'La réponse a été interrompue.',
  cut: 'La réponse est incomplète. Demandez la suite, ou posez une question plus précise.',
  noModel: {
    title: "L'assistant n'est pas configuré sur ce serveur.",
    text: "Aucun modèle d'IA n'y est relié. En attendant, les guides répondent aux questions les plus courantes.",
    how: 'Comment le configurer ?',
    steps:
      "La personne qui héberge Frimousse ajoute ces lignes au fichier .env, puis redémarre le serveur. Tout service compatible avec l'API d'OpenAI convient.",
    mistral: 'Avec Mistral',
    ollama: 'Avec Ollama, sur votre propre machine',
  },
  needsPro: {
    title: "L'assistant fait partie de la formule Pro.",
    text: 'Les guides, eux, sont ouverts à toutes les formules.',
    plans: 'Voir les formules',
  },
  guides: {
    title: 'Guides',
    search: 'Rechercher dans les guides',
    found: (passages: number) => count(passages, 'résultat'),
    nothing: 'Aucun guide ne correspond',
    nothingHint: 'Essayez un autre mot, comme « facture » ou « planning ».',
  },
  settings: {
    label: "Autoriser l'assistant à lire les données de la structure",
    hint: "Il répond alors à « Qui est prévu demain ? », dans la limite des droits de chacun, sans rien modifier. Sinon, seule la conversation est envoyée au modèle d'IA.",
    sentTo: (provider?: string) => `Envoyé ${provider ? `à ${provider}` : 'au modèle'}, selon la question`,
    sent: "Le nom et l'âge des enfants, le nom des nounous, le planning, le titre des activités et, pour la direction, le nom des payeurs et ce qu'ils doivent.",
    neverTitle: 'Jamais lu',
    never:
      'Les allergies, ordonnances et autres données de santé, les absences, les rapports, les photos, les coordonnées et les revenus.',
    allowed: "L'assistant peut lire les données de la structure.",
    refused: "L'assistant ne lit plus les données de la structure.",
  },
};

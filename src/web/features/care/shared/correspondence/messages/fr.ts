export default {
  title: 'Messages',
  conversations: 'Conversations',
  announcements: 'Annonces',
  attach: 'Joindre une photo ou un PDF',
  remove: (name: string) => `Retirer ${name}`,
  tooMany: (count: number) => `Un message porte au plus ${count} fichiers.`,
  tooHeavy: (megabytes: number) => `Les fichiers d'un message pèsent au plus ${megabytes} Mo en tout.`,
};

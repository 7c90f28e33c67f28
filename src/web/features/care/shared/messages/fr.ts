export default {
  isBarred: "Cette personne ne doit pas partir avec l'enfant. Prévenez la direction.",
  resembles: (barred: string) => `Ce nom ressemble à « ${barred} », à qui l'enfant ne doit pas être confié.`,
  someoneElse: "J'ai vérifié : c'est une autre personne",
  happened: "L'enfant est bien parti avec cette personne : la direction sera prévenue",
  mustConfirm: 'Cochez cette case pour continuer.',
};

export default {
  kind: 'Type de structure',
  kinds: {
    creche: 'Crèche collective',
    family_creche: 'Crèche familiale ou parentale',
    micro_creche: 'Micro-crèche',
    mam: "Maison d'assistantes maternelles (MAM)",
    play_center: 'Accueil de loisirs',
  },
  places: 'Places autorisées',
};

import { fr } from '#web/lib/plural.ts';

export default {
  title: (count: number) => fr(count, 'saisie non enregistrée', 'saisies non enregistrées'),
  loss: "La déconnexion efface cet appareil : ce qui n'a pas été envoyé depuis l'écran Aujourd'hui sera perdu.",
  confirm: 'Effacer et se déconnecter',
};

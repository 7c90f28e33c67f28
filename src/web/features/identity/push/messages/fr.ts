export default {
  label: 'Notifications push',
  hint: 'Recevez vos notifications sur cet appareil, même quand Frimousse est fermé.',
  installFirst:
    "Sur iPhone et iPad, installez d'abord l'application : touchez « Partager », puis « Sur l'écran d'accueil », et ouvrez-la depuis son icône.",
  unblock: 'Autorisez les notifications pour ce site dans les réglages du navigateur, puis réessayez.',
  notInDemo: "La démo n'envoie pas de notifications push.",
  enabled: 'Notifications push activées sur cet appareil.',
  disabled: 'Notifications push désactivées sur cet appareil.',
  cannotEnable: (reason: string) => `Impossible d'activer les notifications push: ${reason}`,
  cannotDisable: (reason: string) => `Impossible de désactiver les notifications push: ${reason}`,
  obstacles: {
    noServiceWorker: 'Service Worker non supporté',
    noPush: 'Push API non supportée',
    denied: 'Permission de notifications refusée',
    browser: "Le service de notifications du navigateur n'a pas répondu",
  },
};

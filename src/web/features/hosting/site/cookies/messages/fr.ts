export default {
  title: 'Cookies',
  question:
    "Frimousse n'utilise que des cookies essentiels, sans aucun traceur. Acceptez-vous aussi les cookies facultatifs, s'il en est ajouté un jour ?",
  more: 'Détail des cookies',
  essential: 'Essentiels seuls',
  all: 'Tout accepter',
  chosen: {
    unknown: "Vous n'avez pas encore choisi.",
    essential: 'Vous refusez les cookies facultatifs.',
    all: 'Vous acceptez tous les cookies.',
  },
};

export default {
  code: 'Code de vérification',
  codeHint: "Celui de votre application d'authentification, ou un code de secours.",
  remember: 'Ne plus demander sur cet appareil pendant 30 jours',
};

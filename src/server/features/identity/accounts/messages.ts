import type { Named } from '#contract/fields.ts';
import { refusal } from '#server/platform/refusal.ts';

export const wrongCredentials = () =>
  refusal(401, 'wrong_credentials', {
    fr: 'Adresse e-mail ou mot de passe incorrect.',
    en: 'Wrong e-mail address or password.',
  });

export const emailTaken = (field = 'email') =>
  refusal(409, 'email_taken', {
    fr: 'Cette adresse e-mail est déjà utilisée.',
    en: 'This e-mail address is already in use.',
    field,
  });

export const registrationClosed = () =>
  refusal(403, 'registration_closed', {
    fr: 'Les inscriptions sont fermées sur ce site.',
    en: 'Registration is closed on this site.',
  });

export const deadLink = () =>
  refusal(400, 'link_invalid', {
    fr: "Ce lien n'est plus valable : il a expiré ou a déjà servi. Demandez-en un nouveau.",
    en: 'This link no longer works: it has expired or has been used. Ask for a new one.',
  });

export const alreadyActivated = () =>
  refusal(409, 'already_activated', {
    fr: "Ce compte est déjà activé : il n'a plus de lien d'invitation.",
    en: 'This account is already activated, so it has no invitation link.',
  });

export const anotherAdmin = () =>
  refusal(403, 'another_admin', {
    fr: 'Seul un administrateur peut changer sa propre adresse e-mail ou son propre mot de passe.',
    en: 'An admin’s e-mail address and password can be changed only by that admin.',
  });

export const emailNeeded = () =>
  refusal(400, 'email_needed', {
    fr: 'Une adresse e-mail est nécessaire pour se connecter.',
    en: 'An e-mail address is needed to sign in.',
    field: 'email',
  });

export const roleAlreadyHeld = () =>
  refusal(409, 'role_already_held', {
    fr: 'Ce compte a déjà ce rôle, peut-être dans les archives.',
    en: 'This account already has this role, perhaps in the archive.',
    field: 'userId',
  });

export const notInDemo = () =>
  refusal(403, 'not_in_demo', {
    fr: "Cette action n'est pas disponible dans la démonstration.",
    en: 'This is not available in the demo.',
  });

export const formerAdmin = (days: number) =>
  refusal(403, 'former_admin', {
    fr: `Cette personne administrait la structure il y a moins de ${days} jours : elle seule peut changer son adresse e-mail ou son mot de passe.`,
    en: `This person was an admin less than ${days} days ago: only they can change their e-mail address or password.`,
  });

export const lastAdmin = () =>
  refusal(409, 'last_admin', {
    fr: "La structure doit garder un administrateur qui peut se connecter. Nommez-en d'abord un autre, et attendez qu'il ait activé son compte.",
    en: 'The centre must keep an admin who can sign in. Name another one first, and wait until they have activated their account.',
  });

export const passwordNeeded = () =>
  refusal(400, 'password_needed', {
    fr: 'Saisissez votre mot de passe actuel pour changer votre adresse e-mail.',
    en: 'Enter your current password to change your e-mail address.',
    field: 'currentPassword',
  });

export const wrongPassword = (field: string) =>
  refusal(400, 'wrong_password', {
    fr: 'Le mot de passe actuel est incorrect.',
    en: 'The current password is wrong.',
    field,
  });

export const superAdminStays = () =>
  refusal(403, 'super_admin', {
    fr: "Le rôle d'un super-administrateur ne peut pas être retiré.",
    en: 'A super-admin’s role cannot be removed.',
  });

export const addressHasLogin = () =>
  refusal(409, 'email_taken', {
    fr: "Cette adresse e-mail est déjà utilisée. Si c'est la vôtre, connectez-vous, ou réinitialisez son mot de passe.",
    en: 'This e-mail address is already in use. If it is yours, sign in, or reset its password.',
    field: 'email',
  });

export const ownersOnly = () =>
  refusal(403, 'owner_only', {
    fr: "Cette personne gère elle-même sa connexion : elle seule peut en changer l'adresse ou le mot de passe. Vous pouvez lui retirer l'accès à votre structure.",
    en: 'This person manages their own login: only they can change its address or password. You can end their access to your centre.',
  });

export const adminKeepsAccess = () =>
  refusal(403, 'another_admin', {
    fr: "Retirez d'abord son rôle d'administrateur à cette personne.",
    en: 'First take this person’s admin role away.',
  });

export const alreadyAdmin = () =>
  refusal(409, 'already_admin', {
    fr: 'Cette personne administre déjà la structure, finances comprises.',
    en: 'This person is already an admin, which includes finance.',
  });

export const usualPasswordNeeded = () =>
  refusal(401, 'usual_password_needed', {
    fr: 'Cette adresse a déjà un mot de passe : saisissez-le. Si vous ne le connaissez pas, utilisez « Mot de passe oublié », puis rouvrez ce lien.',
    en: 'This address already has a password: enter it. If you do not know it, use “Forgot password”, then open this link again.',
    field: 'password',
  });

export const passwordMustChange = () =>
  refusal(409, 'password_must_change', {
    fr: "Votre mot de passe a pu être choisi par une structure. Remplacez-le par un autre avant d'en rejoindre une seconde.",
    en: 'Your password may have been chosen by a centre. Replace it with another before you join a second one.',
  });

export const factorPinsAddress = () =>
  refusal(409, 'second_factor_on', {
    fr: "Désactivez la double authentification le temps de changer d'adresse : la nouvelle devra être vérifiée.",
    en: 'Turn the second factor off while you change your address: the new one will have to be proven.',
    field: 'email',
  });

export const codeNeeded = () =>
  refusal(401, 'code_needed', {
    fr: "Saisissez le code de votre application d'authentification, ou un code de secours.",
    en: 'Enter the code from your authenticator app, or a recovery code.',
    field: 'code',
  });

export const wrongCode = (status: 400 | 401, field = 'code') =>
  refusal(status, 'wrong_code', {
    fr: 'Ce code est incorrect, a expiré ou a déjà servi.',
    en: 'This code is wrong, has expired or has already been used.',
    field,
  });

export const whichCenter = (centers: Named[]) =>
  refusal(409, 'which_center', {
    fr: 'Vous administrez plusieurs structures : indiquez laquelle.',
    en: 'You run several centres: say which one.',
    extra: { centers },
  });

export const changeItInSettings = () =>
  refusal(409, 'change_password_first', {
    fr: 'Votre mot de passe a pu être choisi par une structure. Connectez-vous, changez-le dans Paramètres, puis rouvrez ce lien dans le même navigateur.',
    en: 'Your password may have been chosen by a centre. Sign in, change it under Settings, then open this link again in the same browser.',
  });

export const oldPasswordNeeded = () =>
  refusal(400, 'password_needed', {
    fr: "Changez votre mot de passe dans Paramètres, qui demande l'actuel.",
    en: 'Change your password under Settings, which asks for the current one.',
    field: 'newPassword',
  });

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

import type { Bilingual } from '#contract/language.ts';
import { refusal } from '../refusal.ts';

export const fileTooLarge = (field: string, megabytes: number, isDemo: boolean) =>
  refusal(413, 'file_too_large', {
    fr: `Le fichier est trop volumineux : la limite est de ${megabytes} Mo${isDemo ? ' dans la démo' : ''}.`,
    en: `The file is too large: the limit is ${megabytes} MB${isDemo ? ' in the demo' : ''}.`,
    field,
  });

export const wrongFileType = (field: string, expected: Bilingual) =>
  refusal(415, 'wrong_file_type', {
    fr: `Ce type de fichier n'est pas accepté : envoyez ${expected.fr}.`,
    en: `This type of file is not accepted: send ${expected.en}.`,
    field,
  });

export const notMultipart = (field: string) =>
  refusal(415, 'wrong_type', {
    fr: `Le fichier doit être envoyé en multipart/form-data, dans le champ « ${field} ».`,
    en: `The file must be sent as multipart/form-data, in the field “${field}”.`,
  });

export const fileMissing = (field: string) =>
  refusal(400, 'file_missing', {
    fr: `Aucun fichier n'a été reçu dans le champ « ${field} ».`,
    en: `No file was received in the field “${field}”.`,
    field,
  });

export const fileEmpty = (field: string) =>
  refusal(400, 'file_empty', { fr: 'Ce fichier est vide.', en: 'This file is empty.', field });

export const uploadBroken = () =>
  refusal(400, 'upload_broken', {
    fr: "L'envoi est incomplet ou illisible. Réessayez.",
    en: 'The upload is incomplete or cannot be read. Try again.',
  });

import { feedLimits } from '#contract/features/care/feed/rules.ts';
import type { Bilingual } from '#contract/language.ts';
import { refusal, type Refusal } from '../refusal.ts';
import { megabyte } from '../storage/uploads.ts';
import { Flaw, type FlawKind } from './flaw.ts';
import { maxHeicMegabytes, maxMegapixels } from './formats.ts';

/** The file that a refusal is about, as its sender knows it. */
export interface Sent {
  name: string;
  field?: string;
}

const headlines = {
  file: { fr: 'Fichier non supporté', en: 'Unsupported file' },
  image: { fr: 'Format image non supporté', en: 'Unsupported image format' },
  video: { fr: 'Format vidéo non supporté', en: 'Unsupported video format' },
  size: { fr: 'Fichier trop volumineux', en: 'File too large' },
};

type Reason = [status: 400 | 413 | 415 | 422, code: string, headline: Bilingual, predicate: Bilingual];

function about({ name, field }: Sent, [status, code, headline, predicate]: Reason): Refusal {
  const shown = Array.from(name.replace(/[\p{Cc}\p{Cf}]/gu, ''))
    .slice(0, 100)
    .join('');
  return refusal(status, code, {
    fr: `${headline.fr} : ${shown ? `« ${shown} »` : 'ce fichier'} ${predicate.fr}.`,
    en: `${headline.en}: ${shown ? `“${shown}”` : 'this file'} ${predicate.en}.`,
    field,
  });
}

function weight(bytes: number): Bilingual {
  const megabytes = Math.floor(bytes / megabyte);
  if (megabytes > 0 && megabytes % 1024 === 0)
    return { fr: `${megabytes / 1024} Go`, en: `${megabytes / 1024} GB` };
  return { fr: `${megabytes} Mo`, en: `${megabytes} MB` };
}

const damaged = { fr: 'est incomplet ou endommagé', en: 'is incomplete or damaged' };

const reasons: Record<FlawKind, Reason> = {
  empty: [400, 'file_empty', headlines.file, { fr: 'est vide', en: 'is empty' }],
  notMedia: [
    415,
    'wrong_file_type',
    headlines.file,
    { fr: "n'est ni une photo ni une vidéo", en: 'is neither a photo nor a video' },
  ],
  notAttachment: [
    415,
    'wrong_file_type',
    headlines.file,
    { fr: "n'est ni une photo ni un PDF", en: 'is neither a photo nor a PDF' },
  ],
  imageFormat: [
    415,
    'wrong_file_type',
    headlines.image,
    { fr: 'doit être en JPEG, PNG, WebP, GIF ou HEIC', en: 'must be JPEG, PNG, WebP, GIF or HEIC' },
  ],
  videoFormat: [
    415,
    'wrong_file_type',
    headlines.video,
    {
      fr: 'doit être une vidéo MP4, WebM ou MOV, dans un codage courant',
      en: 'must be an MP4, WebM or MOV video with a common codec',
    },
  ],
  damagedImage: [422, 'file_damaged', headlines.image, damaged],
  damagedVideo: [422, 'file_damaged', headlines.video, damaged],
  tooManyPixels: [
    413,
    'too_many_pixels',
    headlines.size,
    { fr: `dépasse ${maxMegapixels} mégapixels`, en: `is over ${maxMegapixels} megapixels` },
  ],
  heavyImage: [
    413,
    'too_many_pixels',
    headlines.size,
    {
      fr: 'demande trop de mémoire pour être ouverte : réduisez ses dimensions',
      en: 'needs too much memory to be opened: make it smaller',
    },
  ],
  cannotTrim: [
    422,
    'video_trimmed',
    headlines.video,
    {
      fr: 'a été coupée sans être réenregistrée, et contient encore les passages retirés : exportez-la comme une nouvelle vidéo',
      en: 'was trimmed without being saved again, and still holds the parts that were cut: export it as a new video',
    },
  ],
  heavyHeic: [
    413,
    'file_too_large',
    headlines.size,
    {
      fr: `dépasse ${maxHeicMegabytes} Mo, la limite d'une photo HEIC`,
      en: `is over ${maxHeicMegabytes} MB, the limit for a HEIC photo`,
    },
  ],
};

/** Turns a flaw into a refusal that names the file. Any other error passes through. */
export const naming = (sent: Sent, error: unknown) =>
  error instanceof Flaw ? about(sent, reasons[error.kind]) : error;

export const mediaTooLarge = (sent: Sent, bytes: number, isDemo: boolean) =>
  about(sent, [
    413,
    'file_too_large',
    headlines.size,
    {
      fr: `dépasse ${weight(bytes).fr}${isDemo ? ', la limite de la démo' : ''}`,
      en: `is over ${weight(bytes).en}${isDemo ? ', the limit in the demo' : ''}`,
    },
  ]);

export const totalTooLarge = (field?: string) =>
  refusal(413, 'total_too_large', {
    fr: `Taille totale trop importante : la limite est de ${weight(feedLimits.bytesPerPost).fr} par publication.`,
    en: `Total size too large: the limit is ${weight(feedLimits.bytesPerPost).en} for a post.`,
    field,
  });

export const tooManyFiles = (field?: string) =>
  refusal(400, 'too_many_files', {
    fr: `Trop d'images : le maximum est de ${feedLimits.filesPerPost}.`,
    en: `Too many images: the maximum is ${feedLimits.filesPerPost}.`,
    field,
  });

export const textTooLong: Bilingual = { fr: 'Ce texte est trop long.', en: 'This text is too long.' };

export const uploadUnfinished = () =>
  refusal(409, 'upload_unfinished', {
    fr: "L'envoi de ce fichier n'est pas terminé. Reprenez-le, puis réessayez.",
    en: 'This file has not finished uploading. Resume it, then try again.',
  });

export const uploadBusy = () =>
  refusal(409, 'upload_busy', {
    fr: 'Ce fichier est déjà en cours de traitement.',
    en: 'This file is already being processed.',
  });

export const tooManyUploads = (max: number) =>
  refusal(429, 'too_many_uploads', {
    fr: `Trop d'envois en cours : le maximum est de ${max}. Terminez-en ou annulez-en un, ou réessayez dans une heure.`,
    en: `Too many uploads under way: the maximum is ${max}. Finish or cancel one, or try again in an hour.`,
  });

export const tooManyChunks = (max: number) =>
  refusal(413, 'too_many_chunks', {
    fr: `Cet envoi est en trop de morceaux : le maximum est de ${max}. Recommencez avec de plus gros.`,
    en: `This upload is in too many chunks: the maximum is ${max}. Start again with larger ones.`,
  });

export const notTus = (status: 400 | 415) =>
  refusal(status, status === 415 ? 'wrong_type' : 'malformed', {
    fr: 'Cet envoi ne suit pas le protocole tus : vérifiez Content-Type (application/offset+octet-stream), Upload-Offset et Upload-Length.',
    en: 'This upload does not follow the tus protocol: check Content-Type (application/offset+octet-stream), Upload-Offset and Upload-Length.',
  });

export const wrongOffset = () =>
  refusal(409, 'wrong_offset', {
    fr: "Cet envoi ne reprend pas là où il s'est arrêté. Demandez sa position avec HEAD.",
    en: 'This upload does not resume where it stopped. Ask for its offset with HEAD.',
  });

export const pastDeclaredSize = () =>
  refusal(413, 'file_too_large', {
    fr: `${headlines.size.fr} : il dépasse la taille annoncée.`,
    en: `${headlines.size.en}: it is over the size that was announced.`,
  });

export const storageNotSetUp = () =>
  refusal(503, 'storage_not_configured', {
    fr: "Le stockage des images n'est pas configuré sur le serveur. Contactez l'administrateur.",
    en: 'Image storage is not set up on the server. Contact the administrator.',
  });

export const storageFailed = () =>
  refusal(503, 'storage_failed', {
    fr: "Échec du chargement des images. Aucun fichier n'a été sauvegardé.",
    en: 'The images could not be uploaded. No file was saved.',
  });

export const cannotProcessImages = () =>
  refusal(503, 'image_processing_unavailable', {
    fr: 'Le serveur ne peut pas traiter les images pour le moment (dépendance manquante). Réessayez plus tard.',
    en: 'The server cannot process images at the moment (a dependency is missing). Try again later.',
  });

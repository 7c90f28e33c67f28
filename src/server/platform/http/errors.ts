import { diskFull } from '../disk.ts';
import { notFound, Refusal, refusal } from '../refusal.ts';
import { StoreOutage } from '../storage/storage.ts';

/** The database or the store is down, restarting or full: worth trying again, unlike a fault. */
function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '' } = error as NodeJS.ErrnoException;
  return (
    error instanceof StoreOutage ||
    /^(08|53|57P|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH)/.test(code) ||
    /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection)/.test(
      error.message,
    ) ||
    isOutage(error.cause)
  );
}

/** No room for a file, or a database that is read-only for want of it. */
function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    /^(ENOSPC|25006|53100)$/.test((error as NodeJS.ErrnoException).code ?? '') || isDiskFull(error.cause)
  );
}

/** Gives anything that was thrown the shape of a refusal, or nothing if it is a fault of the server. */
export function asRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isDiskFull(error)) return diskFull();
  if (isOutage(error)) {
    return refusal(503, 'unavailable', {
      fr: 'Le service est momentanément indisponible. Réessayez dans un instant.',
      en: 'The service is unavailable for the moment. Try again shortly.',
      retryAfterSeconds: 5,
    });
  }

  const { statusCode = 500, code } = error as { statusCode?: number; code?: string };
  if (statusCode === 404 || code === 'FST_ERR_MAX_PARAM_LENGTH') return notFound();
  if (statusCode === 413) {
    return refusal(413, 'too_large', {
      fr: 'La requête est trop volumineuse : la limite est de 1 Mo.',
      en: 'The request is too large: the limit is 1 MB.',
    });
  }
  if (statusCode === 415) {
    return refusal(415, 'wrong_type', {
      fr: 'Le corps de la requête doit être du JSON (Content-Type: application/json).',
      en: 'The request body must be JSON (Content-Type: application/json).',
    });
  }
  if (statusCode >= 500) return undefined;
  return refusal(400, 'malformed', {
    fr: 'La requête est mal formée : son adresse ou son contenu JSON est illisible.',
    en: 'The request is malformed: its address or its JSON cannot be read.',
  });
}

export const serverFault = {
  fr: 'Erreur serveur. Réessayez plus tard.',
  en: 'Server error. Try again later.',
};

import { centerHeaders } from '#web/lib/center.ts';
import { ApiError, refusalOf } from '#web/lib/api.ts';
import { currentLanguage } from '#web/lib/language.ts';
import { api } from '../api.ts';
import { typeOf } from './file-rules.ts';

interface Watch {
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** Small enough for the body limit of most proxies. */
const chunkSize = 8 * 2 ** 20;

async function sendBytes(file: File, uploadUrl: string, { signal, onProgress }: Watch): Promise<void> {
  const { Upload } = await import('tus-js-client').catch(() => {
    throw refusalOf(0);
  });
  signal.throwIfAborted();
  await new Promise((resolve, reject) => {
    const upload = new Upload(file, {
      uploadUrl,
      chunkSize,
      retryDelays: [500, 1500, 3000],
      storeFingerprintForResuming: false,
      headers: { 'accept-language': currentLanguage(), ...centerHeaders() },
      onProgress: (sent, total) => onProgress(sent / total),
      onSuccess: resolve,
      onError(error) {
        const response = 'originalResponse' in error ? error.originalResponse : null;
        reject(refusalOf(response?.getStatus() ?? 0, response?.getBody()));
      },
    });
    signal.addEventListener('abort', () => {
      void upload.abort();
      reject(signal.reason);
    });
    upload.start();
  });
}

/** One file's resumable upload. Each `send` goes on from what the server holds, and gives the storage path. */
export function createTransfer(file: File) {
  let place: { storagePath: string; uploadUrl: string } | undefined;

  async function send(watch: Watch): Promise<string> {
    const isResuming = place !== undefined;
    const { storagePath, uploadUrl } = (place ??= await api.call('POST /api/uploads/supabase/sign', {
      filename: file.name,
      contentType: typeOf(file),
      prefix: 'feed',
      size: file.size,
    }));
    try {
      await sendBytes(file, uploadUrl, watch);
      return storagePath;
    } catch (error) {
      const isForgotten = error instanceof ApiError && [404, 410].includes(error.status);
      if (!isResuming || !isForgotten) throw error;
      place = undefined;
      return send(watch);
    }
  }

  /** Frees the server's copy. If this fails, the server clears it away later by itself. */
  function discard(): void {
    if (place)
      fetch(place.uploadUrl, {
        method: 'DELETE',
        headers: { 'tus-resumable': '1.0.0', ...centerHeaders() },
      }).catch(() => {});
  }

  return { send, discard };
}

export type Transfer = ReturnType<typeof createTransfer>;

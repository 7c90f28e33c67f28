import { withScratch } from './workspace.ts';
import { uploadBroken } from '#server/platform/storage/messages.ts';
import { refuseUnstorable } from '#server/platform/http/input.ts';
import { readPart } from './read-part.ts';
import { prepareFile, storeAsSent } from './prepare.ts';
import { naming } from './messages.ts';
import { headBytes } from '#server/platform/storage/uploads.ts';
import type { StoredFile } from '#server/platform/storage/files.ts';
import { type MediaRules, readForm } from './multipart.ts';
import { Flaw } from './flaw.ts';
import { Exchange } from '#server/platform/http/exchange.ts';
import type { Center } from '#server/platform/scope.ts';

export interface Attached {
  /** As its sender called it. */
  name: string;
  file: StoredFile;
  /** A PDF has none. */
  thumbnail: StoredFile | null;
}

const pdf = 'application/pdf';

async function typeOfHead(head: Uint8Array): Promise<string> {
  if (head.length === 0) throw new Flaw('empty');
  const { fileTypeFromBuffer } = await import('file-type');
  const type = (await fileTypeFromBuffer(head).catch(() => undefined))?.mime ?? '';
  if (type !== pdf && !type.startsWith('image/')) throw new Flaw('notAttachment');
  return type;
}

/** Takes a form's photos, prepared as the feed's are, and its PDFs as they are. Call it in `prepare`. */
export function receiveAttachments(exchange: Exchange, center: Center, rules: MediaRules) {
  const { services, request } = exchange;
  const destination = { services, centerId: center.id, exchange };
  if (request.raw.destroyed) throw uploadBroken();

  async function prepare({ name, path }: { name: string; path: string }): Promise<Attached> {
    if ((await typeOfHead(await readPart(path, 0, headBytes))) === pdf)
      return { name, file: await storeAsSent(destination, path, pdf), thumbnail: null };
    const { display, thumbnail } = await prepareFile(destination, path);
    return { name, file: display, thumbnail };
  }

  return withScratch(services, async (newPath) => {
    const { fields, originals } = await readForm(
      exchange,
      center,
      { ...rules, checkHead: typeOfHead },
      newPath,
    );
    refuseUnstorable([fields, originals]);
    const attached = [];
    for (const original of originals)
      attached.push(
        await prepare(original).catch((error: unknown) => Promise.reject(naming(original, error))),
      );
    return { fields, attached };
  });
}

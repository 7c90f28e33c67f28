import type { Exchange } from '../http/exchange.ts';
import { refuseUnstorable } from '../http/input.ts';
import type { Center } from '../scope.ts';
import type { StoredFile } from '../storage/files.ts';
import { uploadBroken } from '../storage/messages.ts';
import { headBytes } from '../storage/uploads.ts';
import { Flaw } from './flaw.ts';
import { typeOfContent } from './formats.ts';
import { naming } from './messages.ts';
import { readForm, type MediaRules } from './multipart.ts';
import { prepareFile, storeAsIs } from './prepare.ts';
import { readPart } from './read-part.ts';
import { withScratch } from './workspace.ts';

export interface Attached {
  /** The file's name, as it was sent. */
  name: string;
  file: StoredFile;
  /** A PDF has none. */
  thumbnail: StoredFile | null;
}

const pdf = 'application/pdf';

async function typeOfHead(head: Uint8Array): Promise<string> {
  if (head.length === 0) throw new Flaw('empty');
  const type = await typeOfContent(head);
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
      return { name, file: await storeAsIs(destination, path, pdf), thumbnail: null };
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
    for (const original of originals) {
      try {
        attached.push(await prepare(original));
      } catch (error) {
        throw naming(original, error);
      }
    }
    return { fields, attached };
  });
}

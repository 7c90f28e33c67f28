import type { Exchange } from '../http/exchange.ts';
import { Refusal } from '../refusal.ts';
import type { Center } from '../scope.ts';
import { fileEmpty, fileTooLarge, notMultipart, uploadBroken } from './messages.ts';
import { allowedMegabytes, firstFile, megabyte, type UploadRules } from './uploads.ts';

/** A request's one file, in memory, for a file that is read and never stored. Call it in `prepare`. */
export async function readUpload(
  { request }: Exchange,
  center: Center,
  { field, megabytes }: Pick<UploadRules, 'field' | 'megabytes'>,
): Promise<Buffer> {
  if (!request.isMultipart()) throw notMultipart(field);
  if (request.raw.destroyed) throw uploadBroken();

  const allowed = allowedMegabytes(center, megabytes);
  const { file } = await firstFile(request, field);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of file as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > allowed * megabyte) throw fileTooLarge(field, allowed, center.isDemo);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof Refusal ? error : uploadBroken();
  }
  if (size === 0) throw fileEmpty(field);
  return Buffer.concat(chunks);
}

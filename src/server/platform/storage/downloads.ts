import type { Exchange } from '../http/exchange.ts';
import type { FileAnswer } from '../http/file-answer.ts';
import { notFound } from '../refusal.ts';
import type { StoredFile } from './files.ts';
import type { ByteRange } from './storage.ts';

/** The one range that a `Range` header asks for. Anything else gets the whole file, as HTTP allows. */
export function rangeIn(header: string | undefined, size: number): ByteRange | undefined {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(header ?? '') ?? [];
  if (!from && !to) return undefined;
  const start = from ? Number(from) : Math.max(0, size - Number(to));
  const end = from && to ? Math.min(Number(to), size - 1) : size - 1;
  return start <= end ? { start, end } : undefined;
}

/** What a handler returns to show a stored file. It is opened after the commit. */
export function showFile({ centerId, id, type, size }: StoredFile & { centerId: string }, name: string) {
  return async ({ services, request }: Exchange): Promise<FileAnswer> => {
    const range = rangeIn(request.headers.range, size);
    const content = await services.storage.read({ centerId, id }, range);
    if (!content) {
      request.log.warn({ centerId, fileId: id }, 'stored file missing');
      throw notFound();
    }
    return { name, type, content, inline: true, extent: { size, range } };
  };
}

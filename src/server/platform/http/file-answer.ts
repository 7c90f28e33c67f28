import type { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';
import type { ByteRange } from '../storage/storage.ts';

export interface FileAnswer {
  name: string;
  content: Buffer | Readable;
  /** When the endpoint's own `file` type is not precise enough. */
  type?: string;
  /** Shown in the browser rather than saved. */
  inline?: boolean;
  /** For a file that can be read in parts: its whole size, and the part that `content` holds. */
  extent?: { size: number; range?: ByteRange };
}

/** Without what a file system refuses, or reads as a path. */
export function safeFileName(name: string): string {
  return name.replace(/[\p{Cc}\p{Cf}"*/:<>?\\|]/gu, '_');
}

/** RFC 6266: the true name for browsers, and a plain one for clients that know no better. */
function contentDisposition(fileName: string, inline = false): string {
  const name = safeFileName(fileName);
  const plain = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^ -~]|[%;]/g, '_');
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${inline ? 'inline' : 'attachment'}; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

export function sendFile(reply: FastifyReply, file: FileAnswer, declaredType: string): FastifyReply {
  // Safari shows a PDF as a plug-in's object.
  if ((file.type ?? declaredType) === 'application/pdf') {
    const policy = String(reply.getHeader('content-security-policy'));
    reply.header('content-security-policy', policy.replace("object-src 'none'", "object-src 'self'"));
  }
  if (file.extent) {
    const { size, range } = file.extent;
    reply
      .header('accept-ranges', 'bytes')
      .header('content-length', range ? range.end - range.start + 1 : size);
    if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${size}`);
  }
  return reply
    .type(file.type ?? declaredType)
    .header('content-disposition', contentDisposition(file.name, file.inline))
    .send(file.content);
}

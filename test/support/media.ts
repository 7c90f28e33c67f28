import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceOf } from '#server/platform/media/workspace.ts';
import { namesIn } from '#server/platform/storage/folder.ts';
import { succeeded } from './client.ts';

const sample = (name, type) => ({
  name,
  type,
  bytes: readFileSync(join(import.meta.dirname, '../samples', name)),
});

/** Each is `{ name, type, bytes }`. See `test/samples/README.md`. */
export const samples = {
  jpeg: sample('rotated.jpg', 'image/jpeg'),
  png: sample('still.png', 'image/png'),
  webp: sample('still.webp', 'image/webp'),
  gif: sample('animated.gif', 'image/gif'),
  heic: sample('still.heic', 'image/heic'),
  mp4: sample('clip.mp4', 'video/mp4'),
  webm: sample('clip.webm', 'video/webm'),
  mov: sample('rotated.mov', 'video/quicktime'),
  trimmed: sample('trimmed.mov', 'video/quicktime'),
  hevc: sample('hevc.mov', 'video/quicktime'),
  p3: sample('p3.heic', 'image/heic'),
};

/** A multipart body: the text fields, where a list repeats its name, then the files. */
export function mediaForm(files = [samples.jpeg], fields = {}) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) {
    for (const value of [values].flat()) form.append(name, String(value));
  }
  for (const { name, type, bytes } of files) form.append('images', new Blob([bytes], { type }), name);
  return form;
}

export const signFor = (client, { name, type, bytes }) =>
  succeeded(
    client.post('/api/uploads/supabase/sign', {
      filename: name,
      contentType: type,
      prefix: 'feed',
      size: bytes.length,
    }),
  );

export const chunkHeaders = ({ cookie }, offset) => ({
  cookie,
  'content-type': 'application/offset+octet-stream',
  'tus-resumable': '1.0.0',
  'upload-offset': String(offset),
});

export async function sendChunk(client, url, bytes, { offset = 0, headers } = {}) {
  const answer = await fetch(url, {
    method: 'PATCH',
    body: bytes,
    headers: { ...chunkHeaders(client, offset), ...headers },
  });
  return {
    status: answer.status,
    headers: answer.headers,
    body: answer.ok ? undefined : await answer.json(),
  };
}

/** Sends a whole file as a resumable upload, and gives its `storagePath`. */
export async function uploaded(server, client, file = samples.mp4) {
  const { storagePath, uploadUrl } = await signFor(client, file);
  await succeeded(sendChunk(client, server.url + uploadUrl, file.bytes));
  return storagePath;
}

/** The names of the temporary files on the server's disk. */
export const waitingFiles = ({ services }) => namesIn(workspaceOf(services));

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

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

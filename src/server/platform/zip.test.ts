import { once } from 'node:events';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { zipOf } from './zip.ts';

const zipOfNames = (read, ...names) =>
  zipOf(names.map((name) => ({ name, date: new Date('2026-12-15'), open: async () => read(name) })));

test('a name makes no folder, and namesakes are numbered', async () => {
  const names = ['../Nguyễn.pdf', 'Martin.pdf', 'martin.pdf', 'Martin.pdf'];
  const zip = await buffer(await zipOfNames(() => Buffer.from('page'), ...names));
  const expected = ['.._Nguyễn.pdf', 'Martin.pdf', 'martin-2.pdf', 'Martin-3.pdf'];
  expect(expected.filter((name) => zip.includes(name))).toEqual(expected);
});

test('a file that has gone is left out', async () => {
  const read = (id) => (id === 'gone.jpg' ? undefined : Readable.from(Buffer.from('picture')));
  const zip = await buffer(await zipOfNames(read, 'gone.jpg', 'kept.jpg'));
  expect([zip.includes('gone.jpg'), zip.includes('kept.jpg')]).toEqual([false, true]);
});

test('a file that cannot be read fails the download, rather than leave it hanging', async () => {
  const read = () =>
    new Readable({
      read() {
        this.destroy(new Error('disk'));
      },
    });
  await expect(zipOfNames(read, 'a.jpg').then(buffer)).rejects.toThrow('disk');
});

test('it goes at the reader’s pace, and closes its file when the reader leaves', async () => {
  const opened = [];
  function read() {
    opened.push(
      new Readable({
        read() {
          this.push(Buffer.alloc(65_536));
        },
      }),
    );
    return opened.at(-1);
  }
  const zip = await zipOfNames(read, 'endless.mp4', 'next.mp4');
  await once(zip, 'readable');
  zip.destroy();
  await expect(once(opened[0], 'close')).rejects.toMatchObject({ name: 'AbortError' });
  expect(opened).toHaveLength(1);
});

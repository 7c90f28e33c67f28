import { expect, test } from 'vitest';
import { sortOut } from './file-rules.ts';

const gigabyte = 2 ** 30;
const file = (name: string, type: string, size = 1000) => ({ name, type, size });
const photo = (name: string) => file(name, 'image/jpeg');

test.each([
  [photo('a.jpg'), undefined],
  [file('a.avif', 'image/avif'), undefined],
  [file('A.HEIC', ''), undefined],
  [file('a.mov', ''), undefined],
  [file('a.mp4', 'video/mp4', gigabyte), undefined],
  [file('a.mp4', 'video/mp4', gigabyte + 1), 'tooLarge'],
  [file('a.avi', 'video/x-msvideo'), 'videoFormat'],
  [file('a.svg', 'image/svg+xml'), 'imageFormat'],
  [file('a.pdf', 'application/pdf'), 'notMedia'],
  [file('a.jpg', 'image/jpeg', 0), 'notMedia'],
])('%o gives %s', (picked, reason) => {
  expect(sortOut([picked], []).rejections[0]?.reason).toBe(reason);
});

test('the first files that fit beside those chosen and published are kept', () => {
  const picked = [file('a.pdf', 'application/pdf'), photo('b'), photo('c'), photo('d'), photo('e')];
  expect(sortOut(picked, [photo('chosen')], 3)).toEqual({
    accepted: [photo('b'), photo('c')],
    rejections: [
      { reason: 'notMedia', names: ['a.pdf'] },
      { reason: 'tooMany', names: ['d', 'e'] },
    ],
  });
});

test('a file that would pass the total is left out, and a smaller one after it is kept', () => {
  const half = file('half.mp4', 'video/mp4', gigabyte / 2 + 1);
  expect(sortOut([half, photo('a')], [half])).toEqual({
    accepted: [photo('a')],
    rejections: [{ reason: 'totalTooLarge', names: ['half.mp4'] }],
  });
});

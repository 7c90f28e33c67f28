import { execFile } from 'node:child_process';
import { setPriority } from 'node:os';
import { promisify } from 'node:util';
import { hour, minute } from '../clock.ts';
import type { Config } from '../config/config.ts';

async function run({ FFMPEG }: Config, words: string[], timeout: number) {
  const running = promisify(execFile)(FFMPEG, ['-hide_banner', '-nostdin', ...words], {
    timeout,
    killSignal: 'SIGKILL',
    maxBuffer: 2 ** 24,
  });
  const { pid } = running.child;
  const stop = () => running.child.kill('SIGKILL');
  process.once('exit', stop);
  try {
    if (pid) setPriority(pid, 10);
  } catch {
    // It has already ended.
  }
  return running.finally(() => process.off('exit', stop));
}

const found = new Map<string, Promise<boolean>>();

export function hasFfmpeg(config: Config): Promise<boolean> {
  const look = () =>
    run(config, ['-encoders'], minute).then(
      ({ stdout }) => stdout.includes('libx264'),
      () => false,
    );
  const answer = found.get(config.FFMPEG) ?? (config.FFMPEG === 'off' ? Promise.resolve(false) : look());
  found.set(config.FFMPEG, answer);
  return answer;
}

/** The file is a stranger's: it may be read only as MP4, MOV or WebM, and may name no other. */
const reading = (path: string) => [
  '-format_whitelist',
  'mov,matroska',
  '-protocol_whitelist',
  'file',
  '-max_pixels',
  '40000000',
  '-threads',
  '2',
  '-i',
  path,
];

const within = (side: number) =>
  `scale='min(${side},iw)':'min(${side},ih)':force_original_aspect_ratio=decrease:force_divisible_by=2`;

/** Without it, what a recent phone films in HDR comes out washed out. */
const toStandardRange =
  'zscale=t=linear:npl=100,format=gbrpf32le,zscale=p=bt709,tonemap=hable:desat=0,zscale=t=bt709:m=bt709:r=tv';

async function filtersFor(config: Config, path: string, side: number): Promise<string> {
  const { stderr } = await run(
    config,
    [...reading(path), '-t', '0', '-map', '0:V:0', '-f', 'null', '-'],
    minute,
  );
  return /arib-std-b67|smpte2084/.test(stderr) ? `${within(side)},${toStandardRange}` : within(side);
}

/** Encodes to H.264 and AAC, keeping only the frames that are played. */
export async function encodeVideo(
  config: Config,
  path: string,
  target: string,
  timeout = 2 * hour,
): Promise<void> {
  const picture = [
    '-map',
    '0:V:0',
    '-vf',
    await filtersFor(config, path, 1920),
    '-c:v',
    'libx264',
    '-preset',
    'veryfast',
    '-pix_fmt',
    'yuv420p',
    '-vsync',
    'vfr',
  ];
  const sound = ['-map', '0:a:0?', '-c:a', 'aac', '-ac', '2'];
  await run(
    config,
    [
      '-v',
      'error',
      ...reading(path),
      ...picture,
      ...sound,
      '-threads',
      '2',
      '-map_metadata',
      '-1',
      '-f',
      'mp4',
      target,
    ],
    timeout,
  );
}

export async function drawFirstFrame(config: Config, path: string, target: string): Promise<void> {
  const frame = [
    '-map',
    '0:V:0',
    '-vf',
    await filtersFor(config, path, 640),
    '-frames:v',
    '1',
    '-c:v',
    'png',
    '-f',
    'image2',
  ];
  await run(config, ['-v', 'error', ...reading(path), ...frame, target], minute);
}

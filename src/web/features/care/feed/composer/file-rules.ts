import { feedLimits, videoTypes } from '#contract/features/care/feed/rules.ts';

type RejectionReason = 'notMedia' | 'videoFormat' | 'imageFormat' | 'tooLarge' | 'totalTooLarge' | 'tooMany';

export interface Rejection {
  reason: RejectionReason;
  names: string[];
}

type Described = Pick<File, 'name' | 'type' | 'size'>;

/** Some systems give these files no type. */
const typesByExtension = new Map([
  ['heic', 'image/heic'],
  ['heif', 'image/heif'],
  ['mov', 'video/quicktime'],
]);

export const acceptedFiles = [
  'image/*',
  ...videoTypes,
  ...[...typesByExtension.keys()].map((end) => `.${end}`),
].join();

export function typeOf({ name, type }: Described): string {
  return typesByExtension.get(name.toLowerCase().split('.').at(-1) ?? '') ?? type;
}

function faultOf(file: Described, others: Described[], publishedCount: number): RejectionReason | undefined {
  const type = typeOf(file);
  if (file.size === 0 || !/^(image|video)\//.test(type)) return 'notMedia';
  if (type.startsWith('video/') && !videoTypes.some((known) => known === type)) return 'videoFormat';
  if (type === 'image/svg+xml') return 'imageFormat';
  if (file.size > feedLimits.bytesPerPost) return 'tooLarge';
  if (publishedCount + others.length >= feedLimits.filesPerPost) return 'tooMany';
  const total = others.reduce((sum, { size }) => sum + size, file.size);
  return total > feedLimits.bytesPerPost ? 'totalTooLarge' : undefined;
}

/** Keeps the first files that fit. This only spares a wasted upload: the server judges by content. */
export function sortOut<Given extends Described>(picked: Given[], chosen: Described[], publishedCount = 0) {
  const accepted: Given[] = [];
  const rejections: Rejection[] = [];
  for (const file of picked) {
    const reason = faultOf(file, [...chosen, ...accepted], publishedCount);
    const alike = rejections.find((rejection) => rejection.reason === reason);
    if (alike) alike.names.push(file.name);
    else if (reason) rejections.push({ reason, names: [file.name] });
    else accepted.push(file);
  }
  return { accepted, rejections };
}

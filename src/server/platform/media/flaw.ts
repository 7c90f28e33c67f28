export type FlawKind =
  | 'empty'
  | 'notMedia'
  | 'notAttachment'
  | 'imageFormat'
  | 'videoFormat'
  | 'damagedImage'
  | 'damagedVideo'
  | 'tooManyPixels'
  | 'heavyHeic'
  | 'heavyImage'
  | 'cannotTrim';

/** Something wrong with a file's content. Whoever knows the file's name turns it into a refusal. */
export class Flaw extends Error {
  readonly kind: FlawKind;

  constructor(kind: FlawKind) {
    super(`Unusable media: ${kind}`);
    this.kind = kind;
  }
}

/** For the errors of a decoder, which blame the file unless the system itself failed, as on a full disk. */
export function blameFile(error: unknown, kind: FlawKind): unknown {
  return error instanceof Flaw || (error instanceof Error && 'syscall' in error) ? error : new Flaw(kind);
}

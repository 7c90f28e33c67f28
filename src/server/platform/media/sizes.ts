import { feedLimits } from '#contract/features/care/feed/rules.ts';
import type { Center } from '../scope.ts';
import { allowedMegabytes, megabyte } from '../storage/uploads.ts';

export const maxFileBytes = (center: Center) =>
  allowedMegabytes(center, feedLimits.bytesPerPost / megabyte) * megabyte;

import type { Eraser } from '#server/platform/erasure.ts';
import { removePrescription } from './commands.ts';

export const eraseFromPrescriptions: Eraser = async (scope, { kind, id }) => {
  if (kind === 'child') await removePrescription(scope, id);
};

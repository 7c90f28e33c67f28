import { z } from 'zod';
import { problem } from '#contract/fields.ts';
import { isIban } from './rules.ts';

export const Iban = z
  .string()
  .overwrite((iban) => iban.replace(/[\s.-]/g, '').toUpperCase())
  .refine(isIban, problem('iban'));

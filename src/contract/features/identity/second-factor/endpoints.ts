import { z } from 'zod';
import { endpoint } from '#contract/endpoint.ts';

const password = z.string().min(1).max(1024);
const code = z.string().trim().min(1).max(40);
const Codes = z.object({
  recoveryCodes: z.array(z.string()).describe('Each works once. They are never shown again'),
});

export const getFactor = endpoint('GET /api/user/second-factor', {
  summary: 'One’s own second factor',
  answer: z.object({ isOn: z.boolean(), recoveryCodesLeft: z.int() }),
});

export const beginFactor = endpoint('POST /api/user/second-factor/setup', {
  summary: 'A secret for an authenticator app. Nothing changes until it is confirmed',
  body: z.object({ password }),
  answer: z.object({
    secret: z.string(),
    uri: z.string(),
    needsProof: z.boolean().describe('A code has been e-mailed, to prove the address'),
  }),
});

export const confirmFactor = endpoint('POST /api/user/second-factor', {
  summary: 'Turn the second factor on, which signs the other devices out',
  body: z.object({ code, proof: code.optional() }),
  answer: Codes,
});

export const renewRecoveryCodes = endpoint('POST /api/user/second-factor/recovery-codes', {
  summary: 'Replace the recovery codes',
  body: z.object({ password, code }),
  answer: Codes,
});

export const endFactor = endpoint('POST /api/user/second-factor/removal', {
  summary: 'Turn the second factor off',
  body: z.object({ password, code }),
});

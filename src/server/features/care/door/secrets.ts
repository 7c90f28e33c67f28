import { sharedSecret } from '#server/platform/secrets.ts';
import type { Scope } from '#server/platform/scope.ts';
import { codeLength, keyRounds } from '#contract/features/care/door/rules.ts';
import type { Day } from '#contract/days.ts';
import { createCipheriv, createHmac, pbkdf2, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

/** Slow on purpose, so never inside a transaction. The centre's id is the salt, so that one try finds any code's holder. */
export async function keyOf(code: string, centerId: string): Promise<string> {
  return (await promisify(pbkdf2)(code, centerId, keyRounds, 32, 'sha256')).toString('base64');
}

export const randomCode = () => String(randomInt(10 ** codeLength)).padStart(codeLength, '0');

/** AES-GCM as a browser opens it: the nonce, the text, then the tag. */
export function sealFor(key: string, content: object): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', Buffer.from(key, 'base64'), nonce);
  return Buffer.concat([
    nonce,
    cipher.update(JSON.stringify(content)),
    cipher.final(),
    cipher.getAuthTag(),
  ]).toString('base64');
}

/** Proof that someone typed their code at this centre's door. A tap carries it, so that the outbox holds no code. */
interface Ticket {
  personId: string;
  name: string;
  /** A child, or the person for their own shift. Left out of a referral. */
  subjectId?: string;
  issuedOn: Day;
}

/** The secret is the centre's and not the tablet's, so that a tablet that is paired again can still send its taps. */
export async function ticketSecret({ tx, center }: Scope): Promise<string> {
  return center.id + (await sharedSecret(tx, 'door tickets', () => randomBytes(32).toString('base64url')));
}

const signatureOf = (secret: string, content: string) =>
  createHmac('sha256', secret).update(content).digest('base64url');

export function issueTicket(secret: string, ticket: Ticket): string {
  const content = Buffer.from(JSON.stringify(ticket)).toString('base64url');
  return `${content}.${signatureOf(secret, content)}`;
}

export function readTicket(secret: string, text: string): Ticket | undefined {
  const [content = '', signature = ''] = text.split('.');
  const given = Buffer.from(signature);
  const expected = Buffer.from(signatureOf(secret, content));
  if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined;
  return JSON.parse(Buffer.from(content, 'base64url').toString()) as Ticket;
}

import { and, eq, ne, sql } from 'drizzle-orm';
import type { Bilingual, Language } from '#contract/language.ts';
import type { Tx } from '../db/driver.ts';
import { only, rowsOf } from '../db/sql.ts';
import type { Lane } from '../jobs/queue.ts';
import { inCenter, type Scope } from '../scope.ts';
import type { Services } from '../services.ts';
import { renderLetter, type Letter } from './layout.ts';
import type { Mail } from './mailer.ts';
import { emails } from './tables.ts';

export type LoggedMail = typeof emails.$inferSelect;

/** Writes a logged mail as it reads today. Resolves to nothing when it is out of date. */
export async function draft(spec: TemplateSpec<unknown>, scope: Scope, row: LoggedMail) {
  const logged = { email: row.recipient, language: row.language };
  const to = spec.addressee ? await spec.addressee(scope, row.payload) : logged;
  const letter = to && (await spec.compose(scope, row.payload, to));
  if (!to || !letter) return undefined;
  const subject = spec.subject(scope, row.payload)[to.language];
  return {
    envelope: { recipient: to.email, language: to.language, subject },
    body: renderLetter(letter, scope.center.name, to.language),
    attach: letter.attach,
    replyTo: await replyAddress(scope.tx),
  };
}

type Draft = NonNullable<Awaited<ReturnType<typeof draft>>>;

interface Attempt {
  status: LoggedMail['status'];
  error: string | null;
  /** The fault, when trying again could help. */
  passingFault?: Error;
}

type SmtpFault = Error & { command?: string; responseCode?: number; response?: string };

/** Some servers report the sender's own quota, sign-in or reputation only once a recipient is named. */
function isDeadAddress({ command, responseCode = 0, response = '' }: SmtpFault): boolean {
  const blamesSender = /^53[05]|\b5\.(7\.\d+|4\.5|1\.[78])\b|quota|limit/i.test(response);
  return command === 'RCPT TO' && responseCode >= 500 && !blamesSender;
}

/** The centre's address or, until it has given one, its first admin's. */
export async function replyAddress(tx: Tx): Promise<string | undefined> {
  const { address } = only(
    await rowsOf<{ address: string | null }>(tx, sql`select reply_address() as address`),
  );
  return address ?? undefined;
}

/** Admins read a mail's error, and a spam filter may quote the link that it disliked. */
export function withoutLinks(message: string): string {
  return message.replace(/\S*(:\/\/|token=)\S*/gi, '[…]').slice(0, 500);
}

/** Hands a draft to the mail server, outside any transaction, and records how that went. */
export async function transmit(
  services: Services,
  { centerId, id }: Pick<LoggedMail, 'centerId' | 'id'>,
  { envelope, body, attach, replyTo }: Draft,
): Promise<Attempt> {
  async function attempt(): Promise<Attempt> {
    try {
      const attachments = await attach?.(services);
      const mail = { id, to: envelope.recipient, subject: envelope.subject, ...body, attachments, replyTo };
      return { status: (await services.mailer.deliver(mail)) === 'sent' ? 'sent' : 'pending', error: null };
    } catch (caught) {
      const fault = caught as SmtpFault;
      const passingFault = isDeadAddress(fault) ? undefined : fault;
      return { status: 'error', error: withoutLinks(fault.message), passingFault };
    }
  }

  const outcome = await attempt();
  const { status, error } = outcome;
  const sentAt = status === 'sent' ? services.clock.now() : null;
  // A job and an admin may try at the same moment, and a failure must not undo a success.
  const isStillUnsent = and(eq(emails.id, id), ne(emails.status, 'sent'));
  await services.database.inCenter(centerId, async (tx) => {
    await tx
      .update(emails)
      .set({ ...envelope, status, error, sentAt })
      .where(isStillUnsent);
  });
  return outcome;
}

/** The job of every mail. It throws, to be run again, for as long as the fault may pass. */
export async function deliver(spec: TemplateSpec<unknown>, services: Services, centerId: string, id: string) {
  const drafted = await inCenter(services, centerId, async (scope) => {
    const [row] = await scope.tx.select().from(emails).where(eq(emails.id, id));
    if (!row || row.status === 'sent') return undefined;
    const written = await draft(spec, scope, row);
    if (!written) await scope.tx.delete(emails).where(eq(emails.id, id));
    return written;
  });
  if (!drafted) return;
  const { passingFault } = await transmit(services, { centerId, id }, drafted);
  if (passingFault) throw passingFault;
}

export interface Recipient {
  email: string;
  language: Language;
}

/** `attach` runs outside the transaction, so it may render or read files. */
type Composed = Letter & { attach?: (services: Services) => Promise<Mail['attachments']> };

export interface TemplateSpec<Payload> {
  name: string;
  /** `files` keeps mail that is slow to make from holding up the rest. */
  lane?: Lane;
  /** For how long, in milliseconds, an admin may send it again. A week, unless said. */
  resendableFor?: number;
  subject(scope: Scope, payload: Payload): Bilingual;
  /** For a mail that follows its person when their address is corrected. Resolving to nothing withdraws the mail. */
  addressee?(scope: Scope, payload: Payload): Promise<Recipient | undefined>;
  /** Runs when the mail is about to leave. Resolving to nothing withdraws a mail that is out of date. */
  compose(scope: Scope, payload: Payload, recipient: Recipient): Promise<Composed | undefined>;
}

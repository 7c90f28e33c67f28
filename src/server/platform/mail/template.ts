import { eq } from 'drizzle-orm';
import type { Bilingual, Language } from '#contract/language.ts';
import { only } from '../db/sql.ts';
import type { Job } from '../jobs/job.ts';
import { inCenter, type Scope } from '../scope.ts';
import type { Services } from '../services.ts';
import { renderLetter, type Letter } from './layout.ts';
import type { Mail } from './mailer.ts';
import { emails } from './tables.ts';

export interface Recipient {
  email: string;
  language: Language;
}

interface TemplateSpec<Payload> {
  name: string;
  subject: (scope: Scope, payload: Payload) => Bilingual;
  /** Runs when the mail is about to leave. Resolving to nothing withdraws a mail that is out of date. */
  compose: (scope: Scope, payload: Payload, recipient: Recipient) => Promise<Composed | undefined>;
}

/** `attach` runs outside the transaction, so it may render or read files. */
type Composed = Letter & { attach?: (services: Services) => Promise<Mail['attachments']> };

async function deliver<Payload>(
  spec: TemplateSpec<Payload>,
  services: Services,
  centerId: string,
  id: string,
) {
  const thisMail = eq(emails.id, id);
  const prepared = await inCenter(services, centerId, async (scope) => {
    const [row] = await scope.tx.select().from(emails).where(thisMail);
    if (!row || row.status === 'sent') return undefined;
    const letter = await spec.compose(scope, row.payload as Payload, {
      email: row.recipient,
      language: row.language,
    });
    if (letter) return { row, letter, body: renderLetter(letter, scope.center.name, row.language) };
    await scope.tx.delete(emails).where(thisMail);
    return undefined;
  });
  if (!prepared) return;

  const { row, letter, body } = prepared;
  const record = (outcome: Partial<typeof row>) =>
    services.database.inCenter(
      centerId,
      async (tx) => void (await tx.update(emails).set(outcome).where(thisMail)),
    );
  try {
    const attachments = await letter.attach?.(services);
    const outcome = await services.mailer.deliver({
      id,
      to: row.recipient,
      subject: row.subject,
      ...body,
      attachments,
    });
    if (outcome === 'sent') await record({ status: 'sent', error: null, sentAt: services.clock.now() });
  } catch (error) {
    const { message, code, responseCode = 0 } = error as Error & { code?: string; responseCode?: number };
    await record({ status: 'error', error: message.slice(0, 500) });
    const isRefusedForGood = code === 'EENVELOPE' && responseCode >= 500;
    if (!isRefusedForGood) throw error;
  }
}

/** Declares a kind of e-mail. Its feature lists `job` among its jobs, and commands call `send`. */
export function mailTemplate<Payload extends object>(spec: TemplateSpec<Payload>) {
  const job: Job<{ emailId: string }> = {
    name: `mail.${spec.name}`,
    lane: 'messages',
    run: (services, centerId, { emailId }) => deliver(spec, services, centerId, emailId),
  };

  async function send(scope: Scope, { email, language }: Recipient, payload: Payload): Promise<void> {
    if (scope.center.isDemo) return;
    const subject = spec.subject(scope, payload)[language];
    const row = { template: spec.name, payload, recipient: email, language, subject, createdAt: scope.now };
    const { id } = only(await scope.tx.insert(emails).values(row).returning({ id: emails.id }));
    await scope.enqueue(job, { emailId: id });
  }

  return { job, send };
}

import type { Bilingual, Language } from '#contract/language.ts';
import { only } from '../db/sql.ts';
import type { Job, Lane } from '../jobs/job.ts';
import type { Scope } from '../scope.ts';
import type { Services } from '../services.ts';
import { deliver } from './delivery.ts';
import type { Letter } from './layout.ts';
import type { Mail } from './mailer.ts';
import { emails } from './tables.ts';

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
  /** For a mail that follows its person when their address is corrected. Nothing withdraws it. */
  addressee?(scope: Scope, payload: Payload): Promise<Recipient | undefined>;
  /** Runs when the mail is about to leave. Resolving to nothing withdraws a mail that is out of date. */
  compose(scope: Scope, payload: Payload, recipient: Recipient): Promise<Composed | undefined>;
}

const declared = new Map<string, TemplateSpec<unknown>>();

/** Finds the template of a row of the log. Declaring one is enough for it to be found. */
export function templateNamed(name: string): TemplateSpec<unknown> | undefined {
  return declared.get(name);
}

/** Declares a kind of e-mail. Its feature lists `job` among its jobs, and commands call `send`. */
export function mailTemplate<Payload extends object>(spec: TemplateSpec<Payload>) {
  declared.set(spec.name, spec);
  const job: Job<{ emailId: string }> = {
    name: `mail.${spec.name}`,
    lane: spec.lane ?? 'messages',
    run: (services, centerId, { emailId }) => deliver(spec, services, centerId, emailId),
  };

  /** `reference` is the number of the document that the mail carries. The log keeps such a mail for good. */
  async function send(scope: Scope, to: Recipient, payload: Payload, reference?: string): Promise<void> {
    if (scope.center.isDemo) return;
    const row = {
      template: spec.name,
      payload,
      recipient: to.email,
      language: to.language,
      subject: spec.subject(scope, payload)[to.language],
      reference,
      createdAt: scope.now,
    };
    const { id } = only(await scope.tx.insert(emails).values(row).returning({ id: emails.id }));
    await scope.enqueue(job, { emailId: id });
  }

  return { job, send };
}

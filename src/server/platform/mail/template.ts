import { only } from '../db/sql.ts';
import type { Job } from '../jobs/job.ts';
import type { Scope } from '../scope.ts';
import { deliver, type Recipient, type TemplateSpec } from './delivery.ts';
import { emails } from './tables.ts';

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

import { sendContract } from './commands.ts';
import { prepareFrozen } from './pdf.ts';
import type { Job } from '#server/platform/jobs/job.ts';
import { actingAs } from '#server/access/acting.ts';
import { forbidden, Refusal } from '#server/platform/refusal.ts';
import { type Scope, inCenter } from '#server/platform/scope.ts';
import type { Caller } from '#server/access/actor.ts';

/** For a contract that is sent outside a request, in an admin's name. */
export async function callerOf(scope: Scope, accountId: string): Promise<Caller> {
  const caller = await actingAs(scope, accountId);
  if (!caller.actor.managesMoney) throw forbidden();
  return caller;
}

/** Drawing a contract would hold its transaction, so one that is made along with others is frozen and sent afterwards, in its sender's name. */
export const sendingJob: Job<{ id: string; accountId: string }> = {
  name: 'contracts.send',
  lane: 'files',
  async run(services, centerId, { id, accountId }) {
    const asSender = <Result>(work: (caller: Caller) => Promise<Result>) =>
      inCenter(services, centerId, async (scope) => work(await callerOf(scope, accountId)));
    try {
      const frozen = await (await asSender((caller) => prepareFrozen(caller, id)))?.();
      if (frozen) await asSender((caller) => sendContract(caller, frozen));
    } catch (error) {
      // It was sent by hand or cancelled meanwhile. The contract's page tells which.
      if (!(error instanceof Refusal)) throw error;
    }
  },
};

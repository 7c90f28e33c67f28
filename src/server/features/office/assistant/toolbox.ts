import type { Actor, Caller } from '#server/access/actor.ts';
import { loadSettings } from '#server/features/identity/index.ts';
import { recordAudit } from '#server/platform/audit/audit.ts';
import type { AsCaller } from '#server/platform/http/route.ts';
import type { Log } from '#server/platform/log.ts';
import type { ModelTool } from '#server/platform/model.ts';
import { forbidden, Refusal } from '#server/platform/refusal.ts';
import { tools, type Tool } from './tools.ts';

export async function mayReadData({ tx }: Caller): Promise<boolean> {
  return (await loadSettings(tx)).assistantReadsData;
}

/** A reply takes a while, in which the sign-in, the role or the centre's consent may end: each call checks again. */
async function run(caller: Caller, { allow, read }: Tool, input: unknown): Promise<unknown> {
  if (!allow.admits(caller.actor) || !(await mayReadData(caller))) throw forbidden();
  const result = await read(caller, input);
  await recordAudit(caller, { action: 'assistant.read', accountId: caller.actor.accountId });
  return result;
}

/** The tools that this person's roles admit. Each call is a short transaction of its own. */
export function toolboxOf(actor: Actor, asCaller: AsCaller, log: Log): Record<string, ModelTool> {
  // The message of a fault may quote the database's values, so the model never gets it.
  function explain(err: unknown) {
    if (err instanceof Refusal) return { error: err.spec.text.en };
    log.error({ err }, 'assistant tool failed');
    return { error: 'The data could not be read.' };
  }
  const offer = (tool: Tool): ModelTool => ({
    description: tool.description,
    inputSchema: tool.inputSchema,
    execute: (input) => asCaller((caller) => run(caller, tool, input)).catch(explain),
  });
  return Object.fromEntries(
    Object.entries(tools)
      .filter(([, { allow }]) => allow.admits(actor))
      .map(([name, tool]) => [name, offer(tool)]),
  );
}

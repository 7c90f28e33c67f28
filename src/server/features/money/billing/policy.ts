import { isWithin, type Policy, type Rule } from '#server/access/policy.ts';
import { knowsAccount } from '#server/access/rules.ts';
import { readStatementId } from './rules.ts';

/** For a route whose `{id}` is a payer or a child. Accounts outlive a departure, so it finds the archived too. */
export function onRecord(reach: Rule, table: 'parents' | 'children'): Policy<{ id: string }> {
  return { admits: reach.admits, reaches: (caller, { id }) => isWithin(caller, reach, table, id, 'any') };
}

/** For a route whose `{id}` is a statement: the rule is asked about its payer, archived or not. */
export function onStatement(reach: Rule): Policy<{ id: string }> {
  return {
    admits: reach.admits,
    async reaches(caller, { id }) {
      const key = readStatementId(id);
      return key !== undefined && isWithin(caller, reach, 'parents', key.parentId, 'any');
    },
  };
}

/** For a paper of the route's `{parentId}`. It is that payer's alone: the child's other guardian does not reach it. */
export const onPayersPaper: Policy<{ parentId: string }> = {
  admits: knowsAccount.admits,
  reaches: (caller, { parentId }) => isWithin(caller, knowsAccount, 'parents', parentId, 'any'),
};

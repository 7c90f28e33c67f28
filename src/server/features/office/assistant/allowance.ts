import type { Bilingual } from '#contract/language.ts';
import type { Caller } from '#server/access/actor.ts';
import type { Exchange } from '#server/platform/http/exchange.ts';
import { countAttempt, type Limit } from '#server/platform/http/rate-limits.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { tooManyQuestions } from './messages.ts';

type Allowance = Limit & { scope: Bilingual };

const anHour = 60;
const aDay = 24 * anHour;

const allowances = {
  user: {
    name: 'assistant.user',
    max: 30,
    minutes: anHour,
    scope: { fr: 'par heure et par personne', en: 'an hour for each person' },
  },
  // An admin can make any number of accounts.
  center: {
    name: 'assistant.center',
    max: 500,
    minutes: aDay,
    scope: { fr: 'par jour et par structure', en: 'a day for each centre' },
  },
  // Anyone can enter the demo, and all its visitors share the same accounts.
  visitor: {
    name: 'assistant.visitor',
    max: 5,
    minutes: anHour,
    scope: { fr: 'par heure dans la démo', en: 'an hour in the demo' },
  },
  demo: {
    name: 'assistant.demo',
    max: 100,
    minutes: aDay,
    scope: { fr: 'par jour pour toute la démo', en: 'a day for the whole demo' },
  },
} satisfies Record<string, Allowance>;

/** Counts one question, or refuses it. The function that it gives takes the question back. */
export async function countQuestion(
  { services, address }: Exchange,
  { actor, center }: Pick<Caller, 'actor' | 'center'>,
) {
  const counted: [Allowance, string][] = center.isDemo
    ? [
        [allowances.visitor, address],
        [allowances.demo, ''],
      ]
    : [
        [allowances.user, actor.accountId],
        [allowances.center, center.id],
      ];

  const undoings: (() => Promise<void>)[] = [];
  async function takeBack(): Promise<void> {
    for (const undo of undoings) await undo();
  }
  for (const [allowance, who] of counted) {
    try {
      undoings.push(await countAttempt(services, allowance, who));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await takeBack();
      const { max, scope } = allowance;
      const limit = { fr: `${max} questions ${scope.fr}`, en: `${max} questions ${scope.en}` };
      throw tooManyQuestions(limit, error.spec.retryAfterSeconds);
    }
  }
  return takeBack;
}

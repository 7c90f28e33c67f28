import type { Scope } from '#server/platform/scope.ts';
import type { Cast } from './people.ts';

export async function seedHouseholds(_scope: Scope, _cast: Cast): Promise<void> {}

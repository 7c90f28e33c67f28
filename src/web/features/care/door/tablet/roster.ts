import { recall, remember } from '#web/lib/storage.ts';
import { keyRounds, offlineDays } from '#contract/features/care/door/rules.ts';
import { dayAt } from '#contract/days.ts';
import { clockSkew, now } from '#web/lib/clock.ts';
import { ApiError, isUnanswered, refusalOf } from '#web/lib/api.ts';
import type { Greeting, Roster } from '#contract/features/care/door/endpoints.ts';
import { api } from '../api.ts';

/* All that the tablet keeps: each greeting encrypted under its code's key. No name can be read without a code. */

/** `askedAt` is by the device's clock, which is `skew` milliseconds behind the server's. */
export type KeptRoster = Roster & { askedAt: number; skew: number };

const storageKey = 'door.roster';

/** A network that takes this long is as good as cut. */
const patience = 4000;

export function keptRoster(): KeptRoster | undefined {
  const text = recall(storageKey);
  return text ? (JSON.parse(text) as KeptRoster) : undefined;
}

export const isUnpaired = (error: unknown) => error instanceof ApiError && error.status === 401;

export async function readRoster(): Promise<KeptRoster> {
  const askedAt = Date.now();
  try {
    const roster = await api.call('GET /api/door/roster');
    const isPrompt = Date.now() - askedAt < patience;
    const fresh = { ...roster, askedAt, skew: isPrompt ? Date.parse(roster.now) - Date.now() : clockSkew() };
    remember(storageKey, JSON.stringify(fresh));
    return fresh;
  } catch (error) {
    if (isUnpaired(error)) remember(storageKey, '');
    throw error;
  }
}

const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

async function unseal({ salt, sealed }: Roster, code: string): Promise<Greeting | undefined> {
  const { subtle } = crypto;
  const encoder = new TextEncoder();
  const material = await subtle.importKey('raw', encoder.encode(code), 'PBKDF2', false, ['deriveKey']);
  const derivation = { name: 'PBKDF2', hash: 'SHA-256', salt: encoder.encode(salt), iterations: keyRounds };
  const key = await subtle.deriveKey(derivation, material, { name: 'AES-GCM', length: 256 }, false, [
    'decrypt',
  ]);
  const tries = sealed
    .map(bytesOf)
    .map((bytes) => subtle.decrypt({ name: 'AES-GCM', iv: bytes.slice(0, 12) }, key, bytes.slice(12)));
  const opened = await Promise.any(tries).catch(() => undefined);
  return opened && (JSON.parse(new TextDecoder().decode(opened)) as Greeting);
}

/** Asks the server, which knows of the latest bar, and only then what is kept. Nothing for an unknown code. */
export async function greet(
  roster: KeptRoster,
  code: string,
): Promise<(Greeting & { knownAt: number; isOffline: boolean }) | undefined> {
  const knownAt = Date.now();
  const silence = new Promise<never>((_, reject) => setTimeout(reject, patience, refusalOf(0)));
  try {
    return {
      ...(await Promise.race([api.call('POST /api/door/code', { code }), silence])),
      knownAt,
      isOffline: false,
    };
  } catch (error) {
    if (error instanceof ApiError && error.answer.code === 'wrong_code') return undefined;

    const isUsable = isSecureContext && knownAt - roster.askedAt < offlineDays * 86_400_000;
    if (!isUnanswered(error) || !isUsable) throw error;
    const greeting = await unseal(roster, code);
    const isStale = dayAt(new Date(roster.now), roster.timeZone) !== dayAt(now(), roster.timeZone);
    const passes = greeting?.passes.map((pass) => ({ ...pass, isIn: pass.isIn && !isStale })) ?? [];
    return greeting && { ...greeting, passes, knownAt: roster.askedAt, isOffline: true };
  }
}

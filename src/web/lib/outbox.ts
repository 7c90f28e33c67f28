import type { Me } from '#contract/features/identity/accounts/endpoints.ts';
import { useSyncExternalStore } from 'react';
import type { Endpoint, Payload } from '#contract/endpoint.ts';
import type * as attendance from '#contract/features/care/attendance/endpoints.ts';
import type * as conversations from '#contract/features/care/conversations/endpoints.ts';
import type * as staffing from '#contract/features/care/staffing/endpoints.ts';
import type * as door from '#contract/features/care/door/endpoints.ts';
import type * as log from '#contract/features/care/daily-log/endpoints.ts';
import type * as system from '#contract/features/hosting/system/endpoints.ts';
import { ApiError, client } from './api.ts';
import { askToPersist, changeStored, readStored } from './device-store.ts';
import { newId } from './ids.ts';
import { kept, openedCenters } from './kept.ts';
import { createListeners } from './listeners.ts';
import { meKey, queryClient, refresh } from './queries.ts';

interface Kinds {
  day: Pick<typeof attendance, 'recordEvent' | 'undoEvent' | 'correctEvent'> &
    Pick<typeof log, 'addEntry' | 'changeEntry' | 'removeEntry'>;
  message: Pick<typeof conversations, 'startConversation' | 'sendMessage'>;
  door: Pick<typeof door, 'recordTap'>;
  shift: Pick<typeof staffing, 'clockLate'>;
}

type Kind = keyof Kinds;
type CallOf<E> = E extends Endpoint ? { route: E['route']; payload: Payload<E> } : never;

/** A call whose answer is lost is sent again. */
export type Call<K extends Kind = 'day'> = { [Name in K]: CallOf<Kinds[Name][keyof Kinds[Name]]> }[K] & {
  label: string;
  files?: File[];
};

export type Parcel<K extends Kind = 'day'> = Call<K> & {
  key: string;
  madeAt: string;
  savedAt?: number;
  refusal?: string;
  /** It was refused because a colleague had changed the same thing. */
  isConflict?: boolean;
};

type AnyParcel = Parcel<Kind>;

function kindOf({ route }: AnyParcel): Kind {
  if (route === 'POST /api/door/taps') return 'door';
  if (route === 'POST /api/staffing/taps') return 'shift';
  return route.startsWith('POST /api/conversations') ? 'message' : 'day';
}

const api = client<
  Kinds['day'] & Kinds['message'] & Kinds['door'] & Kinds['shift'] & Pick<typeof system, 'getHealth'>
>();
const timeout = 10_000;
const uploadTimeout = 300_000;
const retryDelay = 3000;
/** These statuses say nothing against the entry itself. */
const passingStatuses = [0, 401, 408, 429];
const toleratedFaults = 2;
const faults = new Map<string, number>();

let owner = '';
let isTablet = false;
let state = { parcels: [] as AnyParcel[], isStalled: false };
let isSending = false;
let retry: number | undefined;
const listeners = createListeners();
const tabs = new BroadcastChannel('outbox');

const storeKey = (accountId = owner) => `outbox ${accountId}`;
export const isWaiting = (parcel: AnyParcel) => !parcel.savedAt && !parcel.refusal;

function show(changes: Partial<typeof state>): void {
  state = { ...state, ...changes };
  listeners.tell();
}

async function change(edit: (parcels: AnyParcel[]) => AnyParcel[]): Promise<void> {
  let parcels: AnyParcel[] = [];
  await changeStored<AnyParcel[]>(storeKey(), (stored = []) => (parcels = edit(stored)));
  show({ parcels });
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has no target
  tabs.postMessage('changed');
}

async function load(): Promise<AnyParcel[]> {
  const parcels = (await readStored<AnyParcel[]>(storeKey())) ?? [];
  show({ parcels });
  return parcels;
}

/** A server that is well, yet keeps failing on one entry, must not hold back those behind it. */
async function isHopeless(key: string): Promise<boolean> {
  const isWell = await api.call('GET /api/health').then(
    () => true,
    () => false,
  );
  const count = isWell ? (faults.get(key) ?? 0) + 1 : 0;
  faults.set(key, count);
  return count > toleratedFaults;
}

/** Gives nothing when the parcel should be tried again. */
async function deliver({
  key,
  route,
  payload,
  files,
}: AnyParcel): Promise<Pick<AnyParcel, 'savedAt' | 'refusal' | 'isConflict'> | undefined> {
  const sending = api.callOnce(key, route, payload as never, files).then(
    () => ({ savedAt: Date.now() }),
    async (error: unknown) => {
      if (!(error instanceof ApiError)) return undefined;
      if (error.status === 401) void queryClient.invalidateQueries({ queryKey: meKey });
      const isFinal = error.status >= 500 ? await isHopeless(key) : !passingStatuses.includes(error.status);
      return isFinal
        ? { refusal: error.message, isConflict: error.answer.code === 'edit_conflict' }
        : undefined;
    },
  );
  return Promise.race([
    sending,
    new Promise<undefined>((resolve) => setTimeout(resolve, files?.length ? uploadTimeout : timeout)),
  ]);
}

/** Someone else may have signed in from another tab, and these entries must not go out in their name. */
async function isOwnerSignedIn(): Promise<boolean> {
  if (isTablet || kept('me')?.id === owner) return true;
  await queryClient.invalidateQueries({ queryKey: meKey });
  const { status, data } = queryClient.getQueryState<Me>(meKey) ?? {};
  return status === 'success' && data?.id === owner;
}

/** Parcels go in the order they were made, since a correction must follow what it corrects. Messages may be heavy, and go last. */
function nextOf(parcels: AnyParcel[]): AnyParcel | undefined {
  const waiting = parcels.filter(isWaiting);
  return waiting.find((parcel) => kindOf(parcel) !== 'message') ?? waiting[0];
}

async function sendAll(): Promise<void> {
  let hasSent = false;
  for (let next; (next = nextOf(await load()));) {
    const { key } = next;
    const outcome = (await isOwnerSignedIn()) ? await deliver(next) : undefined;
    show({ isStalled: !outcome });
    if (!outcome) break;
    await change((parcels) =>
      parcels.map((parcel) => (parcel.key === key ? { ...parcel, ...outcome } : parcel)),
    );
    hasSent = true;
  }
  // A message stays until the page has read it back, and no longer.
  const before = Date.now();
  if (hasSent)
    refresh()
      .then(() => discard((parcel) => kindOf(parcel) === 'message' && (parcel.savedAt ?? Infinity) <= before))
      .catch(() => {});
}

function send(): void {
  if (isSending || !owner) return;
  isSending = true;
  clearTimeout(retry);
  // Locks exist only on a secure address. Without one, two tabs may both send, which is harmless.
  const sending = isSecureContext ? navigator.locks.request(storeKey(), sendAll) : sendAll();
  void sending
    .catch(() => show({ isStalled: state.parcels.some(isWaiting) }))
    .finally(() => {
      isSending = false;
      if (state.parcels.some(isWaiting)) retry = window.setTimeout(send, retryDelay);
    });
}

addEventListener('online', send);
tabs.addEventListener('message', send);

/** Each account, and each door tablet, has its own outbox, which is kept when the sign-in expires. */
export function openOutbox(accountId: string, { isDevice = false } = {}): void {
  isTablet = isDevice;
  if (owner !== accountId) {
    show({ parcels: [], isStalled: false });
    askToPersist();
  }
  owner = accountId;
  send();
}

async function sendDirectly(parcels: AnyParcel[]): Promise<void> {
  try {
    for (const parcel of parcels) {
      const outcome = await deliver(parcel);
      if (!outcome) throw new Error('Neither kept nor sent');
      if (outcome.refusal) throw new ApiError(409, { code: 'refused', error: outcome.refusal });
    }
  } finally {
    void refresh();
  }
}

/** Resolves once the calls are on the device's disk or, if that cannot be used, on the server. */
export async function post(calls: Call<Kind>[], madeAt: string): Promise<void> {
  const added = calls.map((call) => ({ ...call, key: newId(), madeAt }));
  const isNew = (stored: AnyParcel[]) =>
    added.filter(({ key }) => stored.every((parcel) => parcel.key !== key));
  await change((parcels) => [...parcels, ...isNew(parcels)]).then(send, () => sendDirectly(added));
}

/** Sends a refused parcel again. If it clashed with a colleague's change, it now overwrites that change. */
export async function resend(key: string): Promise<void> {
  const again = ({ isConflict, refusal: _refusal, ...parcel }: AnyParcel) =>
    (isConflict ? { ...parcel, payload: { ...parcel.payload, was: undefined } } : parcel) as AnyParcel;
  await change((parcels) => parcels.map((parcel) => (parcel.key === key ? again(parcel) : parcel)));
  send();
}

export const discard = (isDone: (parcel: AnyParcel) => boolean) =>
  change((parcels) => parcels.filter((parcel) => !isDone(parcel)));

/** The outboxes of every centre that the user has opened here. */
function readAll(): Promise<{ key: string; parcels: AnyParcel[] }[]> {
  const keys = new Set([owner, ...Object.values(openedCenters())].map((id) => storeKey(id)));
  return Promise.all(
    [...keys].map(async (key) => ({ key, parcels: (await readStored<AnyParcel[]>(key)) ?? [] })),
  );
}

export async function countUnsaved(accountId: string): Promise<number> {
  openOutbox(accountId);
  return (await readAll()).flatMap(({ parcels }) => parcels).filter(({ savedAt }) => !savedAt).length;
}

/** Empties the outboxes for `leave`, and fills them again should that fail. */
export async function emptyFor(leave: () => Promise<void>): Promise<void> {
  const all = await readAll();
  for (const { key } of all) await changeStored(key, () => []);
  await leave().catch(async (error: unknown) => {
    for (const { key, parcels } of all)
      await changeStored<AnyParcel[]>(key, (added = []) => [...parcels, ...added]);
    send();
    throw error;
  });
}

export function useOutbox<K extends Kind = 'day'>(kind?: K): { parcels: Parcel<K>[]; isStalled: boolean } {
  const { parcels, isStalled } = useSyncExternalStore(listeners.subscribe, () => state);
  const isOfKind = (parcel: AnyParcel): parcel is AnyParcel & Parcel<K> => kindOf(parcel) === (kind ?? 'day');
  return {
    parcels: parcels.filter(isOfKind),
    isStalled,
  };
}

import { useSyncExternalStore } from 'react';
import { createListeners } from '#web/lib/listeners.ts';
import { createTransfer, type Transfer } from './transfer.ts';

export type Sending =
  | { step: 'chosen' | 'cancelled' }
  | { step: 'sending'; share: number; abort: AbortController }
  | { step: 'sent'; storagePath: string }
  | { step: 'failed'; error: unknown };

export interface Attachment {
  id: number;
  file: File;
  previewUrl: string;
  transfer: Transfer;
  sending: Sending;
}

export interface DraftState {
  text: string;
  attachments: Attachment[];
  taggedChildIds: string[];
  noChild: boolean;
  /** Empty for the whole centre. */
  sectionId: string;
  isPublishing: boolean;
  /** Why the last attempt to publish failed, until the user has read it. */
  failure?: unknown;
}

const blank: DraftState = {
  text: '',
  attachments: [],
  taggedChildIds: [],
  noChild: false,
  sectionId: '',
  isPublishing: false,
};

/**
 * A post being written, and its uploads. It lives outside React, so that an upload goes on, and
 * nothing is lost, while the user looks at another page.
 */
export function createDraft(initial: Partial<DraftState> = {}) {
  let state = { ...blank, ...initial };
  let lastId = 0;
  /** One file at a time: on a poor network, six at once would all crawl, and all be cut together. */
  let queue = Promise.resolve();
  const listeners = createListeners();
  const askBeforeLeaving = (event: Event) => event.preventDefault();

  function change(changes: Partial<DraftState>): void {
    state = { ...state, ...changes };
    const isBusy = state.isPublishing || state.attachments.some(({ sending }) => sending.step === 'sending');
    if (isBusy) addEventListener('beforeunload', askBeforeLeaving);
    else removeEventListener('beforeunload', askBeforeLeaving);
    listeners.tell();
  }

  function mark(id: number, sending: Sending): void {
    change({ attachments: state.attachments.map((item) => (item.id === id ? { ...item, sending } : item)) });
  }

  function send({ id, transfer, sending }: Attachment): void {
    if (sending.step === 'sending') return;
    const abort = new AbortController();
    const { signal } = abort;
    const report = (next: Sending) => signal.aborted || mark(id, next);
    const onProgress = (share: number) => report({ step: 'sending', share, abort });
    onProgress(sending.step === 'sent' ? 1 : 0);
    queue = queue
      .then(async () => {
        signal.throwIfAborted();
        report({ step: 'sent', storagePath: await transfer.send({ signal, onProgress }) });
      })
      .catch((error: unknown) => void report({ step: 'failed', error }));
  }

  function cancel({ id, sending }: Attachment): void {
    if (sending.step !== 'sending') return;
    sending.abort.abort();
    mark(id, { step: 'cancelled' });
  }

  /** For a file that now belongs to a post. */
  function release({ id, previewUrl }: Attachment): void {
    URL.revokeObjectURL(previewUrl);
    change({ attachments: state.attachments.filter((item) => item.id !== id) });
  }

  return {
    change,
    send,
    cancel,
    release,
    read: () => state,
    isOnScreen: () => listeners.count() > 0,
    subscribe: listeners.subscribe,

    attach(files: File[]): void {
      const added = files.map((file): Attachment => ({
        id: ++lastId,
        file,
        previewUrl: URL.createObjectURL(file),
        transfer: createTransfer(file),
        sending: { step: 'chosen' },
      }));
      change({ attachments: [...state.attachments, ...added] });
    },

    remove(attachment: Attachment): void {
      cancel(attachment);
      attachment.transfer.discard();
      release(attachment);
    },

    /** Every file with its storage path, or nothing if one failed or was cancelled. */
    async sendAll() {
      // Those already sent too: it costs one small request, and the server may have dropped them since.
      for (const attachment of state.attachments) send(attachment);
      // A retry may join the queue meanwhile.
      while (state.attachments.some(({ sending }) => sending.step === 'sending')) await queue;
      const sent = state.attachments.flatMap((attachment) =>
        attachment.sending.step === 'sent'
          ? [{ attachment, storagePath: attachment.sending.storagePath }]
          : [],
      );
      return sent.length === state.attachments.length ? sent : undefined;
    },

    clear(): void {
      for (const attachment of state.attachments) release(attachment);
      change(blank);
    },
  };
}

export type Draft = ReturnType<typeof createDraft>;

export function useDraft(draft: Draft): DraftState {
  return useSyncExternalStore(draft.subscribe, draft.read);
}

const newPosts = new Map<string, Draft>();

/** By user, because someone else may sign in on this tab once a sign-in has ended. */
export function newPostOf(userId: string): Draft {
  const draft = newPosts.get(userId) ?? createDraft();
  newPosts.set(userId, draft);
  return draft;
}

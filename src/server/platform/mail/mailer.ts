import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Config } from '../config/config.ts';

export interface Mail {
  id: string;
  to: string;
  subject: string;
  text: string;
  html: string;
  attachments?: { filename: string; contentType: string; content: Buffer }[];
}

export interface Mailer {
  /** `kept` means that there is no mail server, and the message was written to the outbox folder. */
  deliver(mail: Mail): Promise<'sent' | 'kept'>;
  discardKeptBefore(limit: Date): Promise<void>;
}

export function createMailer({ SMTP_URL, MAIL_FROM, DATA_DIR }: Config): Mailer {
  const outbox = join(DATA_DIR, 'outbox');
  const from = MAIL_FROM ?? 'Frimousse <frimousse@localhost>';
  const smtp =
    SMTP_URL && createTransport({ url: SMTP_URL, connectionTimeout: 15_000, socketTimeout: 60_000 });
  const composer = createTransport({ streamTransport: true, buffer: true });

  return {
    async deliver({ id, ...mail }) {
      // A job that runs twice sends the same Message-ID, which mailboxes show once.
      const message = { ...mail, from, messageId: `<${id}@${/@([^>]+)/.exec(from)?.[1]}>` };
      if (smtp) {
        await smtp.sendMail(message);
        return 'sent';
      }
      await mkdir(outbox, { recursive: true, mode: 0o700 });
      await writeFile(join(outbox, `${id}.eml`), (await composer.sendMail(message)).message, { mode: 0o600 });
      return 'kept';
    },

    async discardKeptBefore(limit) {
      for (const name of await readdir(outbox).catch(() => [])) {
        const path = join(outbox, name);
        if ((await stat(path)).mtime < limit) await rm(path);
      }
    },
  };
}

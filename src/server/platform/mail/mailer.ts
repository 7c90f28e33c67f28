import { mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import { isLoopback, type Config } from '../config/config.ts';

export interface Mail {
  id: string;
  to: string;
  subject: string;
  text: string;
  html?: string;
  replyTo?: string;
  attachments?: { filename: string; contentType: string; content: Buffer }[];
}

export interface Mailer {
  /** `kept` means that there is no mail server, and the message was written to the outbox folder. */
  deliver(mail: Mail): Promise<'sent' | 'kept'>;
  discardKeptBefore(limit: Date): Promise<void>;
}

/** Off this machine, neither the password nor a message leaves before TLS is up, whatever the address asks. */
export function securedSmtpUrl(given: string): string {
  const url = new URL(given);
  if (isLoopback(url.hostname)) return given;
  for (const name of ['ignoreTLS', 'opportunisticTLS']) url.searchParams.delete(name);
  url.searchParams.set('requireTLS', 'true');
  return url.href;
}

/** The sender's name and address are kept apart, since a colon or a comma in a name would otherwise be read as a list of addresses. */
export function senderOf({ MAIL_FROM = 'Frimousse <frimousse@localhost>' }: Pick<Config, 'MAIL_FROM'>) {
  const [, name = '', address = MAIL_FROM] = /^(.*)<(.+)>$/.exec(MAIL_FROM) ?? [];
  return { name: name.trim().replace(/^"(.*)"$/, '$1'), address };
}

export function createMailer(config: Config): Mailer {
  const outbox = join(config.DATA_DIR, 'outbox');
  const from = senderOf(config);
  const url = config.SMTP_URL && securedSmtpUrl(config.SMTP_URL);
  const smtp = url && createTransport({ url, connectionTimeout: 15_000, socketTimeout: 60_000 });
  const composer = createTransport({ streamTransport: true, buffer: true });

  return {
    async deliver({ id, ...mail }) {
      // A job that runs twice sends the same Message-ID, which mailboxes show once.
      const message = { ...mail, from, messageId: `<${id}@${from.address.split('@')[1]}>` };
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

import { KeyRound, Link2, MailX, Send, UserRoundX } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { refresh } from '#web/lib/queries.ts';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { LinkToCopy } from '#web/ui/link-to-copy.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { toast, toastError } from '#web/ui/toasts.tsx';
import { useAction } from '#web/ui/use-action.ts';
import { api, useSendsMail, type Member } from './accounts.ts';
import { useDirectoryText } from './messages/index.ts';

interface Invitation {
  member: Member;
  userId: string;
  url: string;
}

const following = { milliseconds: 500, times: 20 };

/** Says that an invitation was sent once the mail server has taken it, and otherwise what became of it. */
function useInvitationReport() {
  const text = useDirectoryText().invitation;
  return async (userId: string, email: string, sent = text.sent(email)): Promise<void> => {
    for (let tries = 0; tries < following.times; tries++) {
      await new Promise((resolve) => setTimeout(resolve, following.milliseconds));
      const answer = await api.call('GET /api/users/{id}/invitation', { id: userId }).catch(() => undefined);
      if (!answer || answer.status === 'pending') continue;
      if (answer.status === 'sent') toast(sent);
      if (answer.status === 'error') toastError(text.failed(email));
      return refresh();
    }
    toastError(text.waiting(email));
  };
}

function InvitationDialog({ member, userId, url, onClose }: Invitation & { onClose: () => void }) {
  const text = useDirectoryText().invitation;
  const sendsMail = useSendsMail();
  const report = useInvitationReport();
  const send = useAction(async () => {
    await api.call('POST /api/users/{id}/invitation', { id: userId, send: true });
    await report(userId, member.email ?? member.name);
  });

  const byMail = sendsMail && (
    <Button icon={Send} busy={send.busy} onClick={() => send.run()}>
      {text.send}
    </Button>
  );
  return (
    <Dialog title={text.title(member.name)} onClose={onClose}>
      {!sendsMail && <Notice>{text.noMail}</Notice>}
      <LinkToCopy label={text.link} hint={text.text} url={url} otherAction={byMail} />
    </Dialog>
  );
}

/** Invitation links for a directory. Render `dialog`. */
export function useInvitations() {
  const sendsMail = useSendsMail();
  const report = useInvitationReport();
  const [shown, setShown] = useState<Invitation>();
  const { run: open } = useAction(
    async (member: Member) => {
      const { userId } = member;
      if (!userId) return;
      const { url } = await api.call('POST /api/users/{id}/invitation', { id: userId });
      setShown({ member, userId, url });
    },
    { readsOnly: true },
  );

  /** Call it after a save, with the words for an invitation that has left. With no mail server, it shows the link. */
  function followUp(saved: Member, before?: Member, sent?: string): void {
    const { signIn, userId, email } = saved;
    if (signIn !== 'invited' || !userId || !email || email === before?.email) return;
    if (sendsMail) void report(userId, email, sent);
    else open(saved);
  }

  const dialog = shown && <InvitationDialog {...shown} onClose={() => setShown(undefined)} />;
  return { open, followUp, dialog };
}

export function InvitationButton({ member, onOpen }: { member: Member; onOpen: () => void }) {
  const text = useDirectoryText().invitation;
  const me = useMe();
  const lacksAccount = member.signIn === 'none' && member.email !== null && !me.center.isDemo;
  if (!me.managesPeople || (member.signIn !== 'invited' && !lacksAccount)) return null;
  return (
    <Button variant="quiet" icon={Link2} className="px-2!" onClick={onOpen}>
      {text.open}
    </Button>
  );
}

export function SignInBadge({ member }: { member: Member }) {
  const text = useDirectoryText();
  return (
    <>
      <StateBadge member={member} />
      {member.failedMail && (
        <Link
          to={`/admin/emaillogs?${new URLSearchParams({ q: member.email ?? '' })}`}
          title={member.failedMail.subject}
          className="flex rounded-full"
        >
          <Badge tone="bad" icon={MailX}>
            {text.failedMail}
          </Badge>
        </Link>
      )}
    </>
  );
}

/** Says nothing of a working sign-in, which is the usual case. */
function StateBadge({ member: { signIn, userId } }: { member: Member }) {
  const text = useDirectoryText();
  const me = useMe();
  if (userId === me.id) return <Badge tone="info">{text.you}</Badge>;
  // The demo makes no sign-ins, so there the badge would be on every card.
  if (!me.managesPeople || me.center.isDemo || signIn === 'active') return null;
  return signIn === 'invited' ? (
    <Badge tone="warn" icon={KeyRound}>
      {text.signIn.invited}
    </Badge>
  ) : (
    <Badge icon={UserRoundX}>{text.signIn.none}</Badge>
  );
}

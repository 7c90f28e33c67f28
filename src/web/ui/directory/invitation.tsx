import { KeyRound, Link2, Send, UserRoundX } from 'lucide-react';
import { useState } from 'react';
import { useMe } from '#web/lib/session.ts';
import { Badge } from '../badge.tsx';
import { Button } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { LinkToCopy } from '../link-to-copy.tsx';
import { Notice } from '../notice.tsx';
import { toast } from '../toasts.tsx';
import { useAction } from '../use-action.ts';
import { api, useSendsMail, type Member } from './accounts.ts';
import { useDirectoryText } from './messages/index.ts';

interface Invitation {
  member: Member;
  userId: string;
  url: string;
}

function InvitationDialog({ member, userId, url, onClose }: Invitation & { onClose: () => void }) {
  const [text, sendsMail] = [useDirectoryText().invitation, useSendsMail()];
  const send = useAction(async () => {
    await api.call('POST /api/users/{id}/invitation', { id: userId, send: true });
    toast(text.sent(member.email ?? member.name));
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

  /** Call it after a save. True when an invitation was e-mailed; with no mail server, it shows the link. */
  function followUp(saved: Member, before?: Member): boolean {
    const isNewlyInvited = saved.signIn === 'invited' && saved.email !== before?.email;
    if (isNewlyInvited && !sendsMail) open(saved);
    return isNewlyInvited && sendsMail;
  }

  const dialog = shown && <InvitationDialog {...shown} onClose={() => setShown(undefined)} />;
  return { open, followUp, dialog };
}

export function InvitationButton({ member, onOpen }: { member: Member; onOpen: () => void }) {
  const [text, me] = [useDirectoryText().invitation, useMe()];
  if (!me.isAdmin || member.signIn !== 'invited') return null;
  return (
    <Button variant="quiet" icon={Link2} className="px-2!" onClick={onOpen}>
      {text.open}
    </Button>
  );
}

/** Says nothing of a working sign-in, which is the usual case. */
export function SignInBadge({ member: { signIn, userId } }: { member: Member }) {
  const [text, me] = [useDirectoryText(), useMe()];
  if (userId === me.id) return <Badge tone="info">{text.you}</Badge>;
  // The demo makes no sign-ins, so there the badge would be on every card.
  if (!me.isAdmin || me.center.isDemo || signIn === 'active') return null;
  return signIn === 'invited' ? (
    <Badge tone="warn" icon={KeyRound}>
      {text.signIn.invited}
    </Badge>
  ) : (
    <Badge icon={UserRoundX}>{text.signIn.none}</Badge>
  );
}

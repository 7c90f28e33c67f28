import { PasswordByLink } from './password-by-link.tsx';

export default function InvitePage() {
  return <PasswordByLink kind="invite" />;
}

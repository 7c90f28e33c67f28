import { PasswordByLink } from './password-by-link.tsx';

export default function ResetPage() {
  return <PasswordByLink kind="reset" />;
}

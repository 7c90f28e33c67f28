/** Chrome and its kin, Firefox, Safari, Edge. */
export const browsersPushHosts = [
  'fcm.googleapis.com:443',
  'jmt#.google.com:443',
  '*.push.services.mozilla.com:443',
  '*.push.apple.com:443',
  '*.notify.windows.com:443',
];

/** An entry of `PUSH_HOSTS`: a host, or `*.` and a domain for any host under it, then an optional port. `#` is any number. */
export const pushHostPattern = /^(\*\.)?([a-z\d#-]+(?:\.[a-z\d-]+)*)(?::([1-9]\d{0,4}))?$/;

/** Any signed-in person chooses an address that the server then calls, so only the listed services pass. */
export function isPushEndpoint(endpoint: string, hosts: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, username, password, hostname, port } = new URL(endpoint);
  if (protocol !== 'https:' || username || password) return false;
  return hosts.some((entry) => {
    const [, wildcard, name = '', onlyPort] = pushHostPattern.exec(entry) ?? [];
    const pattern = name.replaceAll('.', '\\.').replaceAll('#', '\\d+');
    const isHost = new RegExp(`${wildcard ? '\\.' : '^'}${pattern}$`).test(hostname);
    return isHost && (onlyPort === undefined || onlyPort === (port || '443'));
  });
}

export function DeclareButton(_: { child: { id: string; name: string } }) {
  return null;
}

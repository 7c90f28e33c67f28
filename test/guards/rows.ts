/*
 * Each file in `access/` gives a row for each route of one feature: the status that each caller gets,
 * in the order of `callers`, then what is sent. `send` runs once for each caller, so it can make a
 * record that the call uses up. It gives the path's values with the query or the body, and `form` for
 * an upload. A row that harms the people themselves asks for `{ ownWorld: true }`.
 */
export const rows = Object.assign(
  {},
  ...Object.values(import.meta.glob('./access/*.ts', { eager: true, import: 'default' })),
);

export function call(client, route, { form, ...payload } = {}, headers = {}) {
  const [method, template] = route.split(' ');
  const path = template.replace(/{(\w+)}/g, (_, name) => {
    const value = payload[name];
    delete payload[name];
    return new URLSearchParams({ value }).toString().slice('value='.length);
  });
  const hasBody = method !== 'GET' && method !== 'DELETE';
  if (form) return client.send(method, `${path}?${new URLSearchParams(payload)}`, form, headers);
  return hasBody
    ? client.send(method, path, payload, headers)
    : client.send(method, `${path}?${new URLSearchParams(payload)}`, undefined, headers);
}

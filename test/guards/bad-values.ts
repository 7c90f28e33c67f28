const wrongTypes = [undefined, null, true, 7, 'abc', '', ' ', [], [null], [[]], {}, { length: -1 }];
const numbers = [0, -1, 0.001, 2 ** 15, 2 ** 31, -(2 ** 31) - 1, 2 ** 53 - 1, 1e21, 1e308, 'NaN', '1e999'];
const days = [
  '0000-01-01',
  '0001-01-01',
  '1900-01-01',
  '2026-02-30',
  '2026-13-01',
  '2100-12-31',
  '9999-12-31',
];
const instants = [
  '0000-01-01T00:00:00Z',
  '9999-12-31T23:59:59-23:59',
  '2026-12-15T24:00:00Z',
  '+275760-09-13',
];
const months = ['0000-01', '2026-00', '9999-12'];
const texts = [
  'a\0b',
  '\ud800',
  'é'.repeat(99),
  'x'.repeat(2_000),
  'x'.repeat(12_000),
  `%_\\'"; --`,
  '__proto__',
  'constructor',
  'a\r\nBcc: b@example.org',
  '=1+1 <b>👶\u202e',
  '24:00',
];

function alternativesOf(schema) {
  const alternatives = schema.anyOf ?? schema.oneOf ?? schema.allOf;
  return alternatives ? alternatives.flatMap(alternativesOf) : [schema];
}

/** Every place in a JSON schema where a value can go, as `{ path, schema }`. */
export function fieldsOf(parent, path = []) {
  return alternativesOf(parent)
    .flatMap(({ properties = {}, items }) => (items ? [[0, items]] : Object.entries(properties)))
    .flatMap(([key, schema]) => [{ path: [...path, key], schema }, ...fieldsOf(schema, [...path, key])]);
}

/** The values that a field's own bounds allow, and that are the most likely to overflow further on. */
export function edgesOf(schema) {
  return alternativesOf(schema).flatMap(({ minimum, maximum, maxLength }) =>
    [minimum, maximum, maxLength && 'W'.repeat(maxLength)].filter((value) => value !== undefined),
  );
}

/** One list for each kind of harm, so that a sample can take from all of them. */
export function badValuesFor(schema, usualValue) {
  const types = new Set(alternativesOf(schema).map(({ type }) => type));
  const isDated = /date|\\d\{4\}/.test(JSON.stringify(schema)) || /^\d{4}-\d\d/.test(usualValue);
  return [
    wrongTypes,
    (types.has('number') || types.has('integer') || types.has(undefined)) && numbers,
    (types.has('string') || types.has(undefined)) && texts,
    isDated && [...days, ...instants, ...months],
    Array.isArray(usualValue) && [[...usualValue, ...usualValue], Array(3_000).fill(usualValue[0])],
  ].filter(Boolean);
}

export const valueAt = (payload, path) => path.reduce((value, key) => value?.[key], payload);

export function withValueAt(payload, [key, ...rest], value) {
  const copy = typeof key === 'number' ? [...(Array.isArray(payload) ? payload : [])] : { ...payload };
  copy[key] = rest.length === 0 ? value : withValueAt(copy[key], rest, value);
  if (copy[key] === undefined && typeof key === 'string') delete copy[key];
  return copy;
}

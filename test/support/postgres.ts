import { randomBytes } from 'node:crypto';
import { Client } from 'pg';

export async function querySql(url, ...statements) {
  const client = new Client(url);
  await client.connect();
  try {
    let result;
    for (const statement of statements) result = await client.query(statement);
    return result.rows;
  } finally {
    await client.end();
  }
}

/** An empty database, reached as a plain owner, as on a managed host, or else as a superuser. */
export async function newDatabase(serverUrl, { asSuperuser = false } = {}) {
  const name = `test_${randomBytes(6).toString('hex')}`;
  await querySql(serverUrl, `create role ${name} login`, `create database ${name} owner ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  if (!asSuperuser) url.username = name;
  return url.href;
}

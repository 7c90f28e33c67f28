/* The least that any call can cost: a bare Fastify route that runs `select 1`. */
import fastify from 'fastify';
import { Pool } from 'pg';

const pool = new Pool({ connectionString: process.argv[2] });
const app = fastify().get('/', async () => (await pool.query('select 1')).rows);
process.send(await app.listen({ host: '127.0.0.1', port: 0 }));

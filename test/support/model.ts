import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

function play(
  response,
  {
    status,
    message = 'Refused for the key secret-key',
    say = [],
    call = [],
    end = call.length > 0 ? 'tool_calls' : 'stop',
  },
) {
  if (status) {
    response.writeHead(status, { 'content-type': 'application/json', 'retry-after': '7' });
    response.end(JSON.stringify({ error: { message } }));
    return;
  }
  function send(delta, reason = null) {
    const choices = [{ index: 0, delta, finish_reason: reason }];
    response.write(`data: ${JSON.stringify({ id: 'chat-1', object: 'chat.completion.chunk', choices })}\n\n`);
  }
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send({ role: 'assistant', content: '' });
  for (const content of say) send({ content });
  for (const [index, [name, input]] of call.entries()) {
    const called = { name, arguments: JSON.stringify(input) };
    send({ tool_calls: [{ index, id: `call${index}`, type: 'function', function: called }] });
  }
  if (end === 'never') return;
  if (end !== 'abruptly') send({}, end);
  response.end(end === 'abruptly' ? '' : 'data: [DONE]\n\n');
}

/**
 * Stands in for an OpenAI-compatible model, on loopback. Each request plays the next step of `script`:
 * `{ say: [words] }`, `{ call: [[tool, input]] }` or `{ status }`. `end` is a finish reason, `never` or
 * `abruptly`, and `before` runs first.
 */
export async function startModel() {
  const state = { script: [], requests: [], openCalls: 0 };
  const server = createServer(async (request, response) => {
    if (request.url !== '/v1/chat/completions') return void response.writeHead(404).end();
    state.openCalls += 1;
    response.on('close', () => (state.openCalls -= 1));
    state.requests.push({ ...(await json(request)), authorization: request.headers.authorization });
    const step = state.script.shift() ?? { say: ['Bonjour !'] };
    await step.before?.();
    play(response, step);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return Object.assign(state, {
    settings: { AI_BASE_URL: url, AI_MODEL: 'small', AI_API_KEY: 'secret-key' },
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  });
}

/** One device: it keeps its cookie. A `FormData` body is sent as multipart, anything else as JSON. */
export function createClient(baseUrl, defaultHeaders = {}) {
  const client = {
    cookie: '',

    async send(method, path, body, headers = {}) {
      const isJson = body !== undefined && !(body instanceof FormData);
      const response = await fetch(baseUrl + path, {
        method,
        body: isJson && typeof body !== 'string' ? JSON.stringify(body) : body,
        headers: {
          ...(isJson && { 'content-type': 'application/json' }),
          cookie: client.cookie,
          ...defaultHeaders,
          ...headers,
        },
      });
      for (const cookie of response.headers.getSetCookie()) client.cookie = cookie.split(';')[0];
      const bytes = Buffer.from(await response.arrayBuffer());
      const answersJson = response.headers.get('content-type')?.startsWith('application/json');
      return {
        status: response.status,
        headers: response.headers,
        bytes,
        body: answersJson ? JSON.parse(bytes) : undefined,
      };
    },

    get: (path, headers) => client.send('GET', path, undefined, headers),
    post: (path, body, headers) => client.send('POST', path, body, headers),
    put: (path, body, headers) => client.send('PUT', path, body, headers),
    patch: (path, body, headers) => client.send('PATCH', path, body, headers),
    delete: (path, body, headers) => client.send('DELETE', path, body, headers),

    /** The body of a GET that must succeed. */
    read: (path) => succeeded(client.get(path)),
  };
  return client;
}

/** The body of a call that is only a step of the story, and must succeed. */
export async function succeeded(call) {
  const { status, body } = await call;
  if (status >= 300) throw new Error(`A step failed with ${status}: ${JSON.stringify(body)}`);
  return body;
}

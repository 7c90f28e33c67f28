import type { IncomingMessage } from 'node:http';

/**
 * Drops a request whose body does not come. A JSON body must arrive within `patience`. An upload may take hours,
 * but must move in that time, unless it is the server that is not reading.
 */
export function dropIfStalled(request: IncomingMessage, isUpload: boolean, patience = 60_000): void {
  const { socket } = request;
  let read = socket.bytesRead;
  const timer = setInterval(() => {
    const isMoving = isUpload && (socket.bytesRead > read || request.readableLength > 0);
    read = socket.bytesRead;
    if (request.complete) clearInterval(timer);
    else if (!isMoving) request.destroy();
  }, patience).unref();
  request.once('close', () => clearInterval(timer));
}

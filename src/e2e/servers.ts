import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const SUB_PATH = '/courses/ml';

export const SINGLE_FILE = new URL('../../dist/likelihood-lab.html', import.meta.url).href;

/** A server on a free port of this computer. */
export async function serve(respond: RequestListener) {
  const server = createServer(respond).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const close = () => server.close().closeAllConnections();
  return { port, address: `http://127.0.0.1:${port}/`, close };
}

/**
 * The production build, under a sub-path.
 * It never changes while it is served, so a browser asks for each file once.
 */
export async function serveSite() {
  const files = sirv(fileURLToPath(new URL('../../dist', import.meta.url)), {
    maxAge: 3600,
    immutable: true,
  });
  const server = await serve((request, response) => {
    if (request.url === '/blank')
      return void response.writeHead(200, { 'content-type': 'text/html' }).end('<link rel=icon href=data:,>');
    if (!request.url.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    return files(request, response);
  });
  return { ...server, address: new URL(`${SUB_PATH}/`, server.address).href };
}

#!/usr/bin/env node
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const DEFAULT_PORT = 4173;
const SPARE_PORTS = 100;
const USAGE = `Usage: likelihood-lab [--port <number>] [--host <address>]

Serves Likelihood Lab and prints its address.

  --port   The port to listen on (default ${DEFAULT_PORT}, or the next that is free; 0 picks any)
  --host   The address to listen on (default 127.0.0.1, this computer only; 0.0.0.0 opens it to your network)
  --help   Show this text`;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readOptions(): { port?: string; host: string; help?: boolean } {
  try {
    return parseArgs({
      options: {
        port: { type: 'string' },
        host: { type: 'string', default: '127.0.0.1' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${error instanceof Error ? error.message : String(error)}\n\n${USAGE}`);
  }
}

function serve(namedPort: string | undefined, host: string): void {
  if (namedPort !== undefined && (!/^\d+$/.test(namedPort) || Number(namedPort) > 65535))
    fail(`--port takes a number from 0 to 65535, not "${namedPort}".`);
  // Node reads an empty host as "every interface", which would open the server to the network by accident.
  if (host === '') fail('--host takes an address, such as 127.0.0.1.');

  // `dev` reads the folder at each request, so a rebuild shows without a restart.
  const files = sirv(fileURLToPath(new URL('../dist', import.meta.url)), { dev: true, etag: true });
  const server = createServer((request, response) => {
    // Outlook encodes a link's #, which makes a path of its fragment.
    const location = request.url!.replace(/^(\/[\w.-]*)%23/, '$1#');
    if (location === request.url) files(request, response);
    else response.writeHead(302, { location }).end();
  });
  let port = Number(namedPort ?? DEFAULT_PORT);
  server.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRINUSE' && namedPort === undefined && port < DEFAULT_PORT + SPARE_PORTS)
      server.listen(++port, host);
    else
      fail(
        error.code === 'EADDRINUSE'
          ? `Port ${port} is busy. Stop the program that uses it, or choose another with --port.`
          : `Cannot listen on ${host}, port ${port}: ${error.message}`,
      );
  });
  server.listen(port, host, () => {
    const address = server.address();
    const chosen = typeof address === 'object' && address ? address.port : port;
    console.log(`Likelihood Lab is at http://${host.includes(':') ? `[${host}]` : host}:${chosen}/`);
  });
}

const options = readOptions();
if (options.help) console.log(USAGE);
else serve(options.port, options.host);

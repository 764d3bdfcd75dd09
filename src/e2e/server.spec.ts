import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../../.build/serve.js', import.meta.url));
const run = (...options) =>
  spawnSync(process.execPath, [COMMAND, ...options], { encoding: 'utf8', timeout: 10_000 });

test('the command serves the site on loopback, and says so if its port is busy', async ({ request }) => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  try {
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(String(await once(server.stdout, 'data')));
    expect(await (await request.get(address)).text()).toContain('<title>Likelihood Lab</title>');
    const fromOutlook = await request.get(`${address}%23/beta?heads=3`, { maxRedirects: 0 });
    expect(fromOutlook.headers().location).toBe('/#/beta?heads=3');
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is busy`),
    });
  } finally {
    server.kill();
  }
});

test('the command explains its options', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
  expect(run('--port', 'eighty')).toMatchObject({ status: 1, stderr: expect.stringContaining('"eighty"') });
  expect(run('--prot', '80')).toMatchObject({ status: 1, stderr: expect.stringContaining('--prot') });
});

test('with no port named, a second copy takes a later port than the first', async ({ request }) => {
  const servers = [];
  const start = async () => {
    servers.push(spawn(process.execPath, [COMMAND]));
    return new URL(/http:\S+/.exec(String(await once(servers.at(-1).stdout, 'data')))[0]);
  };
  try {
    const [first, second] = [await start(), await start()];
    expect(Number(second.port)).toBeGreaterThan(Number(first.port));
    expect(await (await request.get(second.href)).text()).toContain('<title>Likelihood Lab</title>');
  } finally {
    for (const server of servers) server.kill();
  }
});

import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { serve } from '../servers';
import { WINDOW, type Driver } from './driver';

/** WebKitGTK has no headless mode, so it gets a screen of its own, and is spoken to in W3C WebDriver. */
export async function startWebKit(): Promise<Driver> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const display = String(await once(screen.stdout, 'data')).trim();
  const { port, address, close: freePort } = await serve(() => {});
  freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${display}`,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      NO_AT_BRIDGE: '1',
      DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    },
  });
  // The browser ends with its screen.
  const stop = () => [driver, screen].forEach((child) => child.kill());
  process.once('exit', stop);

  async function send(method, path, body?) {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  }
  await expect(() => send('GET', 'status')).toPass({ timeout: 30_000 });
  const { sessionId } = await send('POST', 'session', { capabilities: {} });
  const command = (name, body) => send('POST', `session/${sessionId}/${name}`, body);
  await command('window/rect', WINDOW);

  const move = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => command('url', { url }),
    evaluate: (script, ...args) =>
      command('execute/sync', { script: `return (${String(script)})(...arguments)`, args }),
    press([start, ...rest]) {
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [move(start), down, ...rest.map(move), up];
      return command('actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    async close() {
      await send('DELETE', `session/${sessionId}`).finally(stop);
    },
  };
}

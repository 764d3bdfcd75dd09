import { useLab } from '../../store/store';

// Not vite-plugin-pwa's own client: once one tab accepts an update, that reloads every tab, the lecture's too.

let registration: ServiceWorkerRegistration | undefined;

function noteUpdate(): void {
  if (registration?.waiting && navigator.serviceWorker.controller) useLab.setState({ hasUpdate: true });
}

/** Keeps a copy of the whole site on the device. A newer copy waits until the user asks for it. */
export async function keepOffline(): Promise<void> {
  if (import.meta.env.MODE !== 'production' || useLab.getState().embed) return;
  try {
    registration = await navigator.serviceWorker.register('./sw.js');
    const watch = (): void => registration!.installing?.addEventListener('statechange', noteUpdate);
    registration.addEventListener('updatefound', watch);
    watch();
    noteUpdate();
  } catch {
    // Plain HTTP and denied storage have no service workers. The site then works as any other, online.
  }
}

export function applyUpdate(): void {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

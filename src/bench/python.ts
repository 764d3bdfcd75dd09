import { spawnSync } from 'node:child_process';

// Debian's packages belong to the system's Python, which need not be the first on the path.
const PYTHONS = ['/usr/bin/python3', 'python3'];

export interface PeerRun {
  ms: number;
  result: number;
}

/**
 * Times one Python expression three times, and keeps the best.
 * Where the module is not installed it says so, and gives null.
 */
export function timePython(module: string, setup: string, expression: string, result = '0'): PeerRun | null {
  const python = PYTHONS.find((command) => spawnSync(command, ['-c', `import ${module}`]).status === 0);
  if (!python) {
    console.warn(`Skipped the comparison: Python has no ${module} (Debian's python3-${module}).`);
    return null;
  }
  const script = `import json, time, ${module}
${setup}
times = []
for _ in range(3):
    start = time.perf_counter()
    value = ${expression}
    times.append(time.perf_counter() - start)
print(json.dumps({"ms": 1000 * min(times), "result": ${result}}))`;
  const run = spawnSync(python, ['-c', script], { encoding: 'utf8' });
  if (run.status !== 0) throw new Error(run.stderr);
  return JSON.parse(run.stdout) as PeerRun;
}

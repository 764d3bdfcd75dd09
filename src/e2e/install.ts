import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

export function run(command: string): boolean {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** Installs Debian's packages, where this is Debian and no password is needed. It says whether it did. */
export function installWithApt(packages: readonly string[]): boolean {
  // Ubuntu's packages of browsers only point to snaps.
  if (!existsSync('/etc/os-release') || !/^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8')))
    return false;
  const asRoot = process.getuid?.() === 0 ? '' : 'sudo -n ';
  if (asRoot && !run('sudo -n true')) return false;
  console.log(`Installing with apt: ${packages.join(', ')}.`);
  return run(
    `${asRoot}apt-get update -qq && ${asRoot}env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${packages.join(' ')}`,
  );
}

/*
 * `node build/setup.js SCRIPT [ARGUMENT…]` installs the packages that are missing, then runs a TypeScript
 * script. It is plain JavaScript and imports only Node's own modules, since nothing else may be there yet.
 */
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

const ROOT = fileURLToPath(new URL('..', import.meta.url))

/** @type {(message: string) => never} */
function stop(message) {
  console.error(message)
  process.exit(1)
}

/** @returns {boolean} */
function canRunVite() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  return major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)
}

/** @type {(lockfile: string) => Record<string, { version?: string, optional?: boolean } | undefined>} */
function packagesIn(lockfile) {
  const path = join(ROOT, lockfile)
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

/** @returns {boolean} */
function isInstalled() {
  // npm writes this record last, so an install that was cut short has none.
  const present = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) =>
      !path ||
      wanted?.optional ||
      (present[path]?.version === wanted?.version && existsSync(join(ROOT, path))),
  )
}

/** @returns {void} */
function install() {
  console.error('Installing packages…')
  // No package needs its install script: SQLite and the bundlers come prebuilt. Windows finds npm only by a shell.
  const command = 'npm install --no-save --ignore-scripts --include=dev --no-audit --no-fund --loglevel=error'
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] })
  if (status !== 0) stop('The packages could not be installed. Check the connection, and try again.')
}

if (!canRunVite()) stop(`Building needs Node 20.19, or 22.12 or newer. This is ${process.versions.node}.`)
if (!isInstalled()) install()

const [script] = process.argv.splice(2, 1)
const { register } = await import('tsx/esm/api')
register()
await import(pathToFileURL(join(ROOT, script)).href)

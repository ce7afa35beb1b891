import { ensureBuilt } from './tools/bundle'
import { findElectron, hasDisplay, ROOT_FLAGS } from './tools/machine'
import { ROOT, run } from './tools/run'

/** An Electron that fails within this time never showed a window. */
const LAUNCH_MS = 5000
const DATA_FLAG = '--user-data-dir='

const flags = process.argv.slice(2)

function serveInstead(reason: string): Promise<number> {
  console.error(`${reason}\nThe games are served to your browser instead.`)
  const folder = flags.find((flag) => flag.startsWith(DATA_FLAG))?.slice(DATA_FLAG.length)
  return run([process.execPath, 'out/main/cli.cjs', 'serve', ...(folder ? ['--data', folder] : [])])
}

async function open(): Promise<number> {
  const electron = findElectron()
  if (!electron.ok) return serveInstead(`${electron.refusal.why} ${electron.refusal.remedy}`)
  if (!hasDisplay()) return serveInstead('There is no display to open a window on.')
  // Editors that are built on Electron leave this variable in their terminals.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const launchedAt = performance.now()
  const status = await run([electron.value, ROOT, ...ROOT_FLAGS, ...flags], { env }).catch(() => 1)
  if (status === 0 || performance.now() - launchedAt > LAUNCH_MS) return status
  return serveInstead('Electron could not start here. docs/install.md lists the usual causes.')
}

await ensureBuilt()
process.exitCode = await open()

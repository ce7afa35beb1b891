/* `npm run screenshots` plays the real app, and rewrites the pictures in docs/images. */
import { join } from 'node:path'
import { ensureBuilt } from './tools/bundle'
import { findElectron, withDisplay } from './tools/machine'
import { ROOT, run, tool } from './tools/run'

await ensureBuilt()
const electron = findElectron()
const command = withDisplay(tool('tsx', 'tsx', join(ROOT, 'e2e/screenshots.ts')))
for (const found of [electron, command]) if (!found.ok) console.error(found.refusal.why, found.refusal.remedy)

process.exitCode =
  electron.ok && command.ok
    ? await run(command.value, { env: { ...process.env, ELECTRON_EXEC_PATH: electron.value } })
    : 1

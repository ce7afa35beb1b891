import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../tools/run'
import { packageApp } from './pack'

const SECRETS = /^(WIN_)?CSC_|^APPLE_/

// A workflow hands over a secret that doesn't exist as an empty one, which the builder would try to sign with.
for (const [name, value] of Object.entries(process.env))
  if (SECRETS.test(name) && !value) delete process.env[name]

rmSync(join(ROOT, 'dist'), { recursive: true, force: true })
const { installers, runtime } = await packageApp({ installers: true })
console.log(installers.join('\n'))
if (runtime) console.log(`This is a test build on Electron ${runtime.version}. Never release it.`)

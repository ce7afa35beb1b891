/* `npm run package`. With ELECTRON_OVERRIDE_DIST_PATH set, it makes a test build around that runtime. */
import { Arch, build as pack, type AfterPackContext } from 'electron-builder'
import { build as bundle } from 'electron-vite'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../tools/run'
import { releaseConfig, STAGE, testRuntimeConfig, type TestRuntime } from './config'
import { checkContents, contentsOf, sizeOf } from './contents'
import { gatherLicences } from './licences'

const SECRETS = /^(WIN_)?CSC_|^APPLE_/

function testRuntime(): TestRuntime | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  return folder ? { folder, version: readFileSync(join(folder, 'version'), 'utf8').trim() } : undefined
}

function afterPack({ appOutDir, arch, electronPlatformName, packager }: AfterPackContext): void {
  const resources = packager.getResourcesDir(appOutDir)
  // A runtime given as a folder brings its default app along.
  for (const name of ['app', 'default_app.asar'])
    rmSync(join(resources, name), { recursive: true, force: true })
  const [contents, target] = [contentsOf(resources), `${electronPlatformName}-${Arch[arch]}`]
  checkContents(contents, target)
  console.log(`Resources for ${target}: ${(sizeOf(contents) / 1e6).toFixed(2)} MB`)
}

// A workflow hands over a secret that doesn't exist as an empty one, which the builder would try to sign with.
for (const [name, value] of Object.entries(process.env))
  if (SECRETS.test(name) && !value) delete process.env[name]

process.chdir(ROOT)
rmSync('dist', { recursive: true, force: true })
const license = { fileName: 'licences.json' }
await bundle({ mode: 'installer', logLevel: 'warn', build: { outDir: STAGE.bundle, license } })
gatherLicences(STAGE.bundle, STAGE.licences)

const runtime = testRuntime()
const config = runtime ? testRuntimeConfig(runtime) : releaseConfig(process.env)
const files = await pack({ config: { ...config, afterPack }, publish: 'never' })
console.log(files.join('\n'))
if (runtime) console.log(`This is a test build on Electron ${runtime.version}. Never release it.`)

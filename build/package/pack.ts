import { Arch, build, type AfterPackContext, type Configuration } from 'electron-builder'
import { build as bundle } from 'electron-vite'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../tools/run'
import { releaseConfig, STAGE, testRuntimeConfig, type TestRuntime } from './config'
import { checkContents, contentsOf } from './contents'
import { gatherLicences } from './licences'

interface Packaged {
  installers: string[]
  /** The resources folder of each unpacked app. */
  resources: string[]
  runtime?: TestRuntime
}

function testRuntime(): TestRuntime | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH
  return folder ? { folder, version: readFileSync(join(folder, 'version'), 'utf8').trim() } : undefined
}

/** A computer that can't download Electron can't download fpm either, so it makes a deb only with Debian's own tool. */
function testBuild(runtime: TestRuntime): Configuration {
  if (!existsSync('/usr/bin/dpkg-deb')) return testRuntimeConfig(runtime, ['tar.gz'])
  process.env.CUSTOM_FPM_PATH ??= join(ROOT, 'build/package/fpm-stand-in.sh')
  return testRuntimeConfig(runtime)
}

/** Builds the app without the command, apart from `out/`, and gathers its licences. */
async function stage(): Promise<void> {
  for (const folder of Object.values(STAGE)) rmSync(folder, { recursive: true, force: true })
  const license = { fileName: 'licences.json' }
  await bundle({ mode: 'installer', logLevel: 'warn', build: { outDir: STAGE.bundle, license } })
  gatherLicences(STAGE.bundle, STAGE.licences)
}

function finish({ appOutDir, arch, electronPlatformName, packager }: AfterPackContext): string {
  const resources = packager.getResourcesDir(appOutDir)
  // A runtime given as a folder brings its default app along.
  for (const name of ['app', 'default_app.asar'])
    rmSync(join(resources, name), { recursive: true, force: true })
  checkContents(contentsOf(resources), `${electronPlatformName}-${Arch[arch]}`)
  return resources
}

/** With ELECTRON_OVERRIDE_DIST_PATH set, this makes a test build around that runtime. */
export async function packageApp({ installers }: { installers: boolean }): Promise<Packaged> {
  process.chdir(ROOT)
  await stage()
  const runtime = testRuntime()
  const resources: string[] = []
  const config = {
    ...(runtime ? testBuild(runtime) : releaseConfig(process.env, process.platform)),
    afterPack: (context: AfterPackContext) => void resources.push(finish(context)),
  }
  return { installers: await build({ config, dir: !installers, publish: 'never' }), resources, runtime }
}

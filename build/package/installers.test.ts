import { Arch, build, Platform, type Configuration } from 'electron-builder'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { scratchFolder } from '../../src/testing/scratch'
import { ROOT } from '../tools/run'
import { releaseConfig } from './config'

/** Runs the builder on an empty app, up to where it would download the target's tool, and gives what that tool would get. */
async function handedOver<Handed>(target: string, read: (options: never) => Handed): Promise<Handed> {
  const [output, prepackaged] = [scratchFolder(), scratchFolder()]
  mkdirSync(join(prepackaged, 'resources'))
  const config: Configuration = releaseConfig({}, 'linux')
  let handed
  await build({
    projectDir: ROOT,
    prepackaged,
    targets: Platform.LINUX.createTarget(target, Arch.x64),
    config: { ...config, directories: { ...config.directories, output } },
    publish: 'never',
    effectiveOptionComputed: async (options) => Boolean((handed = read(options as never))),
  })
  return handed as Handed
}

describe.skipIf(process.platform !== 'linux')('on Linux', () => {
  test('the deb installs to a path with no space, under the app’s own name in the menu', async () => {
    const { words, entry } = await handedOver('deb', ([words, file]: [string[], string]) => ({
      words,
      entry: readFileSync(file, 'utf8').split('\n'),
    }))
    expect(words).toContainEqual(expect.stringMatching(/=\/opt\/full-count$/))
    expect(entry).toEqual(
      expect.arrayContaining(['Name=Full Count', 'Name[ko]=풀카운트', 'Exec=/opt/full-count/full-count %U']),
    )
  })

  test('the AppImage’s menu entry leaves the sandbox on', async () => {
    const entry = await handedOver('AppImage', ({ desktop }: { desktop: string }) => desktop.split('\n'))
    expect(entry).toEqual(expect.arrayContaining(['Name=Full Count', 'Exec=AppRun %U']))
  })
})

test.each(['win32', 'darwin'] as const)('on %s the program keeps the app’s own name', (platform) => {
  expect(releaseConfig({}, platform)).not.toHaveProperty('productName')
})

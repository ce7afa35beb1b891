import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { copy } from '../tools/copy'
import { ROOT } from '../tools/run'

/** As Vite reports each package that it bundled. */
export interface Notice {
  name: string
  version: string
  identifier?: string
  text?: string
}

/** These are packed as they are, or compiled into SQLite's binding, so the bundler never sees them. */
const UNBUNDLED = {
  '@photostructure/sqlite': 'LICENSE',
  'node-addon-api': 'LICENSE.md',
  'node-gyp-build': 'LICENSE',
}

function unbundled(): Notice[] {
  return Object.entries(UNBUNDLED).map(([name, licenceFile]) => {
    const read = (file: string): string => readFileSync(join(ROOT, 'node_modules', name, file), 'utf8')
    const { version, license } = JSON.parse(read('package.json'))
    return { name, version, identifier: license, text: read(licenceFile) }
  })
}

/** Each package once, by name. One with no licence text may not be shipped. */
export function noticesText(notices: Notice[]): string {
  const sections = notices.map(({ name, version, identifier, text }) => {
    if (!text) throw new Error(`${name} ${version} is bundled, but has no licence file.`)
    return `${name} ${version} (${identifier ?? 'see below'})\n\n${text.trim()}\n`
  })
  return [...new Set(sections)].sort().join(`\n${'-'.repeat(80)}\n\n`)
}

/** Fills `folder` with the licences of the app, and of all the code, data and fonts in it. */
export function gatherLicences(bundle: string, folder: string): void {
  copy(join(ROOT, 'resources/licences'), folder)
  copy(join(ROOT, 'resources/words/licences'), join(folder, 'words'))
  copy(join(ROOT, 'LICENSE'), join(folder, 'full-count.txt'))
  const bundled = ['main', 'preload', 'renderer'].flatMap((part): Notice[] =>
    JSON.parse(readFileSync(join(bundle, part, 'licences.json'), 'utf8')),
  )
  // A package of fonts or data keeps its licence elsewhere, and has a copy in resources/licences.
  const code = bundled.filter(({ name }) => name !== 'pretendard')
  writeFileSync(join(folder, 'libraries.txt'), noticesText([...code, ...unbundled()]))
}

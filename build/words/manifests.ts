import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** The domain reads no files, so the manifests of the lists in `folder` are gathered into one that it imports. */
export function gatherManifests(folder: string): void {
  const pathOf = (list: string): string => join(folder, list, 'manifest.json')
  const lists = readdirSync(folder)
    .filter((list) => existsSync(pathOf(list)))
    .sort()
  const manifests = lists.map((list) => [list, JSON.parse(readFileSync(pathOf(list), 'utf8'))])
  const [path, text] = [
    join(folder, 'manifests.json'),
    `${JSON.stringify(Object.fromEntries(manifests), null, 2)}\n`,
  ]
  if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text)
}

import { readFileSync } from 'node:fs'
import type { Plugin } from 'vite'

const QUERY = '?component'
const AS_SVELTE = '.svg.svelte'

/** Imports `name.svg?component` as a decorative Svelte component. Fixed markup is built several times sooner than an icon library's. */
export const svgComponents: Plugin = {
  name: 'svg-components',
  enforce: 'pre',
  async resolveId(source, importer) {
    if (!source.endsWith(QUERY)) return undefined
    const file = await this.resolve(source.slice(0, -QUERY.length), importer)
    return file?.id.replace(/\.svg$/, AS_SVELTE)
  },
  load(id) {
    if (!id.endsWith(AS_SVELTE)) return undefined
    return readFileSync(id.replace(/\.svelte$/, ''), 'utf8').replace('<svg', '<svg aria-hidden="true"')
  },
}

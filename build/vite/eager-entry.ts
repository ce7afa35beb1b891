import type { Plugin } from 'vite'

/** Without this first line, Chromium's code cache lacks the functions that build the first screen. */
export const compileEntryEagerly: Plugin = {
  name: 'compile-entry-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const chunk of Object.values(bundle))
        if (chunk.type === 'chunk' && chunk.isEntry)
          chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`
    },
  },
}

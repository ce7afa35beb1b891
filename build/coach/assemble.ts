import { readFileSync } from 'node:fs'
import loadWabt from 'wabt'

const SOURCE = new URL('../../src/domain/coach/search/kernels.wat', import.meta.url)

/** The bytes of the solver's WebAssembly module. */
export async function assembleKernels(): Promise<number[]> {
  const module = (await loadWabt()).parseWat('kernels.wat', readFileSync(SOURCE, 'utf8'))
  module.validate()
  return [...module.toBinary({}).buffer]
}

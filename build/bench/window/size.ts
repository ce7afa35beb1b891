import { contentsOf, sizeOf, SIZE_LIMIT } from '../../package/contents'
import { packageApp } from '../../package/pack'
import { printFigure } from './figures'

export async function benchSize(): Promise<void> {
  const [resources] = (await packageApp({ installers: false })).resources
  const bytes = sizeOf(contentsOf(resources))
  console.log('The packaged app')
  const target = { text: `at most ${SIZE_LIMIT / 1e6} MB`, isMet: bytes <= SIZE_LIMIT }
  printFigure('our part, in its resources folder', `${(bytes / 1e6).toFixed(2)} MB`, target)
}

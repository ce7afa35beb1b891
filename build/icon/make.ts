/* `npx tsx build/icon/make.ts` draws every icon file from the screens' icon. The results are committed. */
import { Resvg } from '@resvg/resvg-js'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { BICUBIC, createICNS, createICO } from 'png2icons'
import { ROOT } from '../tools/run'

const LINUX_SIZES = [16, 24, 32, 48, 64, 128, 256, 512]
const ALL_COLOURS = 0

const svg = readFileSync(join(ROOT, 'src/renderer/icon.svg'), 'utf8')
/** macOS draws its icons 824 wide on a canvas of 1024. Ours would tower over its neighbours otherwise. */
const inset = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 1024 1024">
  <image width="824" height="824" href="data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}"/>
</svg>`

function png(drawing: string, size: number): Buffer {
  const options = { fitTo: { mode: 'width', value: size }, font: { loadSystemFonts: false } } as const
  return new Resvg(drawing, options).render().asPng()
}

function save(path: string, image: Buffer | null): void {
  if (!image) throw new Error(`${path} could not be made.`)
  mkdirSync(dirname(join(ROOT, path)), { recursive: true })
  writeFileSync(join(ROOT, path), image)
}

for (const size of LINUX_SIZES) save(`build/icon/icons/${size}x${size}.png`, png(svg, size))
save('build/icon/icon.ico', createICO(png(svg, 1024), BICUBIC, ALL_COLOURS, false, true))
save('build/icon/icon.icns', createICNS(png(inset, 1024), BICUBIC, ALL_COLOURS))
save('resources/icon.png', png(svg, 256))

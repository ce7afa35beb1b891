import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CHAT_FORMS, resultOf, shareText, type Message } from '../../src/testing/chats'
import { measured, printRow } from './history'

const SIZES = [100_000, 1_000_000]
const FORMS = ['whatsAppAndroid', 'kakaoMac', 'telegram']
const PEOPLE = ['Ana', 'Bo', '민지', 'Sam', 'Lee']
const NUMBERS = 2000
const CHATTER = 'See you at the station, I will be there in ten minutes if the bus comes 😀'

/** Each person shares every number once, among the chatter. */
function messagesOf(count: number): Message[] {
  const between = count / (NUMBERS * PEOPLE.length)
  return Array.from({ length: count }, (_, index) => {
    const share = Math.floor(index / between)
    const result = (): string => shareText(resultOf(Math.floor(share / PEOPLE.length), (share % 6) + 1))
    return {
      from: PEOPLE[share % PEOPLE.length],
      text: index % between === 0 ? result() : `${CHATTER} ${index}`,
    }
  })
}

async function timeImport(scratch: string, form: string, size: number): Promise<Record<string, number>> {
  const [file, folder] = [join(scratch, 'chat'), join(scratch, `${form}-${size}`)]
  writeFileSync(file, CHAT_FORMS[form](messagesOf(size)))
  const { ms, megabytes } = await measured('import', file, '--me', PEOPLE[0], '--data', folder)
  return { 'file MB': statSync(file).size / 2 ** 20, ms, 'peak MB': megabytes }
}

export async function benchResults(): Promise<void> {
  console.log('\nImporting a chat with the command. Target: time and memory grow no faster than the file.')
  printRow('messages', [...SIZES.map((size) => size.toLocaleString('en')), '1M / 100k'])
  const scratch = mkdtempSync(join(tmpdir(), 'full-count-bench-'))
  try {
    for (const form of FORMS) {
      const small = await timeImport(scratch, form, SIZES[0])
      const large = await timeImport(scratch, form, SIZES[1])
      for (const name of Object.keys(small))
        printRow(`${form}, ${name}`, [
          small[name].toFixed(0),
          large[name].toFixed(0),
          (large[name] / small[name]).toFixed(2),
        ])
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true })
  }
}

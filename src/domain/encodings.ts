/** The encodings on offer, by the writing that they are for. The command also takes any other name that iconv-lite knows. */
export const ENCODINGS = {
  unicode: ['utf-8', 'utf-16', 'utf-16le', 'utf-16be', 'utf-32', 'utf-32le', 'utf-32be'],
  korean: ['cp949'],
  western: ['windows-1252', 'iso-8859-15', 'macintosh', 'cp850'],
  central: ['windows-1250', 'iso-8859-2'],
  baltic: ['windows-1257'],
  turkish: ['windows-1254'],
  vietnamese: ['windows-1258'],
  cyrillic: ['windows-1251', 'koi8-r', 'koi8-u', 'cp866'],
  greek: ['windows-1253'],
  hebrew: ['windows-1255'],
  arabic: ['windows-1256'],
  thai: ['windows-874'],
  japanese: ['shift_jis', 'euc-jp'],
  simplifiedChinese: ['gb18030'],
  traditionalChinese: ['big5'],
} as const

export type EncodingGroup = keyof typeof ENCODINGS
export type Encoding = (typeof ENCODINGS)[EncodingGroup][number]

/** A guess at one of these can be wrong, so the player is always told of it. */
export function isLegacy(encoding: string): boolean {
  return !/^utf/i.test(encoding)
}

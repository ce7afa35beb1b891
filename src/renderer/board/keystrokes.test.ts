import { expect, test } from 'vitest'
import { JAMO_ROWS } from '../../domain/clues/spelling'
import { keysAround } from '../../domain/lists/keys'
import { tilesOfStroke, tilesOfText } from './keystrokes'

const LATIN = 'abcdefghijklmnopqrstuvwxyz'
const KEYS = {
  digits: [...'123456789'],
  en: [...LATIN],
  es: [...`${LATIN}ñ`],
  ru: [...'фыва'],
  tr: [...`${LATIN}ı`],
  el: [...'δρομσ'],
  oldGreek: [...'δρομσς'],
  ja: [...'コーヒ'],
  hi: [...'सरका'],
  noList: keysAround('plaza').flat(),
  ko: [...JAMO_ROWS.join('')],
}

test.each([
  ['Caps Lock', 'en', 'A', 'KeyA', false, 'a'],
  ['AZERTY', 'en', 'a', 'KeyQ', false, 'a'],
  ['AZERTY’s comma, where QWERTY has M', 'en', ',', 'KeyM', false, ''],
  ['QWERTZ', 'en', 'z', 'KeyY', false, 'z'],
  ['Dvorak', 'en', 's', 'Semicolon', false, 's'],
  ['a Latin letter that has no key', 'en', 'ı', 'KeyI', false, ''],
  ['a Russian layout', 'en', 'ф', 'KeyA', false, 'a'],
  ['a Korean layout', 'en', 'ㅗ', 'KeyH', false, 'h'],
  ['a key that the input method holds', 'en', 'Process', 'KeyH', false, 'h'],
  ['a list’s own letter', 'es', 'Ñ', 'Semicolon', true, 'ñ'],
  ['a list’s own alphabet', 'ru', 'ф', 'KeyA', false, 'ф'],
  ['Caps Lock in Turkish', 'tr', 'I', 'KeyI', false, 'ı'],
  ['the dotted capital', 'tr', 'İ', 'Quote', false, 'i'],
  ['Caps Lock beside an ı that is not Turkish', 'noList', 'I', 'KeyI', false, 'i'],
  ['a final form', 'el', 'ς', 'KeyW', false, 'σ'],
  ['a final form that has its own key', 'oldGreek', 'ς', 'KeyW', false, 'ς'],
  ['a vowel sign', 'hi', 'ा', 'KeyE', false, 'ा'],
  ['AZERTY’s digit row', 'digits', 'é', 'Digit2', false, '2'],
  ['the number pad without Num Lock', 'digits', 'End', 'Numpad1', false, '1'],
  ['a letter in baseball', 'digits', 'a', 'KeyA', false, ''],
  ['two-set by position', 'ko', 'g', 'KeyG', false, 'ㅎ'],
  ['two-set on AZERTY', 'ko', 'a', 'KeyQ', false, 'ㅂ'],
  ['a shifted consonant', 'ko', 'R', 'KeyR', true, 'ㄱㄱ'],
  ['a shifted vowel', 'ko', 'P', 'KeyP', true, 'ㅕㅣ'],
  ['Shift on a key with one jamo', 'ko', 'K', 'KeyK', true, 'ㅏ'],
  ['Caps Lock, which is no Shift', 'ko', 'R', 'KeyR', false, 'ㄱ'],
  ['a jamo as the key', 'ko', 'ㅐ', 'KeyO', false, 'ㅏㅣ'],
])('%s', (_, board, key, code, shiftKey, tiles) => {
  expect(tilesOfStroke({ key, code, shiftKey }, KEYS[board], board).join('')).toBe(tiles)
})

test.each([
  ['en', ' Crane\n', 'crane'],
  ['en', 'ㅗ디ㅣㅐ', 'hello'],
  ['en', '좀ㅅ', 'what'],
  ['en', 'ÉLÈVE', 'eleve'],
  ['noList', 'LÁPIZ', 'lápiz'],
  ['el', 'ΔΡΟΜΟΣ', 'δρομοσ'],
  ['ja', 'こーひー', 'コーヒー'],
  ['hi', 'सरकार', 'सरकार'],
  ['digits', '１２３', '123'],
  ['es', 'NIN\u0303OS', 'niños'],
  ['ko', '계단'.normalize('NFD'), 'ㄱㅕㅣㄷㅏㄴ'],
])('on %s, the text %j gives %s', (board, text, tiles) => {
  expect(tilesOfText(text, KEYS[board]).join('')).toBe(tiles)
})

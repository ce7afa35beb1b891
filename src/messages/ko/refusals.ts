import type { Refusal } from '../../domain/play/refusal'
import { capitals, grouped, worded, type Wording } from '../wording'
import { nth, tileWith } from './grammar'

const UNITS = {
  digit: (length: number): string => `숫자 ${length}개를`,
  letter: (length: number): string => `${length}글자를`,
  jamo: (length: number): string => `자모 ${length}개를`,
}

export const refusals: Wording<Refusal> = {
  empty: '입력한 내용이 없습니다.',
  notDigits: '숫자만 입력해 주세요.',
  zeroNotAllowed: '0은 쓸 수 없습니다. 1부터 9까지만 입력해 주세요.',
  outOfRange: ({ lowest, highest }) => `${lowest}부터 ${highest}까지의 숫자만 입력해 주세요.`,
  notLetters: '이 게임의 자판에 있는 글자만 입력해 주세요.',
  tooShort: ({ length, unit }) => `너무 짧습니다. ${UNITS[unit](length)} 입력해 주세요.`,
  differentWords: ({ count }) => `서로 다른 단어 ${count}개를 쉼표로 나눠 입력해 주세요.`,
  tooLong: ({ length, unit }) => `너무 깁니다. ${UNITS[unit](length)} 입력해 주세요.`,
  repeatedDigit: ({ digit }) => `${tileWith(digit, '이')} 중복됩니다. 서로 다른 숫자를 입력해 주세요.`,
  keepPlace: ({ letter, place, language }) =>
    `${nth(place)} 칸은 ${capitals(letter, language)} 그대로 두어야 합니다.`,
  notInPlace: ({ letter, place, language }) =>
    `${tileWith(capitals(letter, language), '은')} ${nth(place)} 칸에 올 수 없습니다.`,
  useLetter: ({ letter, count, language }) =>
    `${tileWith(capitals(letter, language), '을')} ${count > 1 ? `${count}번` : '꼭'} 넣어야 합니다.`,
  tooManyCopies: ({ letter, count, language }) =>
    `${tileWith(capitals(letter, language), '은')} 정답에 ${count ? `${count}번만 들어갑니다` : '없습니다'}.`,
  notInList: ({ nounsOnly }) => `단어장에 없는 단어입니다.${nounsOnly ? ' 명사만 입력할 수 있습니다.' : ''}`,
  alreadyGuessed: '이미 입력한 답입니다.',
  playOver: '이미 끝난 게임입니다.',
  notBegun: '먼저 한 번 추측해 보세요.',
  cannotRaise: '시작한 게임의 난이도는 올릴 수 없습니다.',
  notYourTurn: '지금은 컴퓨터의 차례입니다.',
  answerFirst: '먼저 컴퓨터의 추측을 판정해 주세요.',
  impossibleAnswer: '지금까지의 판정을 모두 만족하는 숫자가 없습니다. 이번 판정과 앞선 판정을 확인해 주세요.',
  notFinished: '아직 끝나지 않은 게임입니다.',
  mostGuesses: ({ limit }) => `한 게임에서는 ${grouped(limit)}번까지만 추측할 수 있습니다.`,
}

export const refusal = worded(refusals)

import type * as en from '../en'
import { grouped } from '../wording'
import { nth } from './grammar'

export const names: typeof en.names = {
  mode: { practice: '연습', daily: '오늘의 문제', archive: '지난 문제', duel: '대결', challenge: '도전장' },
  strictness: { normal: '보통', hard: '어려움', strict: '엄격' },
  level: { rookie: '신인', regular: '주전', ace: '에이스' },
  outcome: { won: '승', lost: '패', drawn: '무' },
  mark: { G: '정확', Y: '다른 자리', '-': '없음' },
  partOfSpeech: {
    ...{ noun: '명사', verb: '동사', adjective: '형용사', adverb: '부사', preposition: '전치사' },
    ...{ pronoun: '대명사', conjunction: '접속사', determiner: '한정사', interjection: '감탄사' },
  },
  count: ({ strikes, balls }) =>
    [balls && `${balls}볼`, strikes && `${strikes}스트라이크`].filter(Boolean).join(' ') || '낫싱',
}

export const play: typeof en.play = {
  modes: '모드',
  ownLists: '내 단어장',
  options: '게임 옵션',
  strictness: '난이도',
  apply: '적용',
  practise: '이 규칙으로 연습하기',
  howToPlay: '게임 방법',
  markMeaning: { G: '글자와 자리가 모두 맞음', Y: '글자는 있지만 자리가 다름', '-': '정답에 없는 글자' },
  board: '추측 목록',
  earlierRows: (count) => `앞선 추측 ${grouped(count)}개`,
  yourGuess: '추측 입력',
  keys: '자판',
  enter: '입력',
  erase: '지우기',
  draftTile: (place, tile) => `${nth(place)} 칸, ${tile || '비어 있음'}`,
  giveUp: '포기',
  giveUpQuestion: '이 게임을 포기할까요?',
  startOver: '새로 시작',
  startOverQuestion: '새 문제로 다시 시작할까요?',
  countsAsLoss: '지금 게임은 패배로 기록됩니다.',
  keepPlaying: '계속하기',
  playToday: '오늘의 문제 풀기',
  anyWordAccepted: '이 컴퓨터에 없는 단어장이라 어떤 단어든 입력할 수 있습니다.',
  unfinished: '끝내지 않은 게임',
  resume: '이어서 하기',
  helped: '도움 받음',
  boardNumber: (board) => `${board}번 판`,
  solvedBoard: '해결',
  copied: '복사했습니다',
  copyFailed: '클립보드를 쓸 수 없습니다. 글을 선택해서 직접 복사해 주세요.',
}

export const result: typeof en.result = {
  title: '결과',
  wonIn: (turns) => `${turns}번 만에 맞혔습니다!`,
  outOfGuesses: '기회를 모두 썼습니다',
  gaveUp: '포기했습니다',
  answer: '정답',
  nextPuzzle: '다음 문제까지',
  playAgain: '한 판 더',
  keepPractising: '연습하기',
  anotherDay: '다른 날 고르기',
  quit: '종료',
  share: '결과 복사',
  leftOut: '통계에서 뺀 게임',
}

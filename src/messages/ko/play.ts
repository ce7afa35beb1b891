import type * as en from '../en'
import { nth, tileWith } from './grammar'

export const names: typeof en.names = {
  game: { baseball: '숫자 야구', word: '단어' },
  mode: { practice: '연습', daily: '오늘의 문제', archive: '지난 문제', duel: '대결', challenge: '도전장' },
  strictness: { normal: '보통', hard: '어려움', strict: '엄격' },
  level: { rookie: '신인', regular: '주전', ace: '에이스' },
  outcome: { won: '승', lost: '패', drawn: '무' },
  mark: { G: '정확', Y: '다른 자리', '-': '없음' },
  list: { en: '영어', ko: '한글' },
  unknownList: '내 단어장',
  classic: '기본 규칙',
  baseballRules: ({ digits, zero, innings }) =>
    [`${digits}자리`, zero && '0 포함', innings && `${innings}이닝`].filter(Boolean).join(', '),
  count: ({ strikes, balls }) =>
    [balls && `${balls}볼`, strikes && `${strikes}스트라이크`].filter(Boolean).join(' ') || '낫싱',
}

export const play: typeof en.play = {
  modes: '모드',
  wordList: '단어장',
  ownLists: '내 단어장',
  options: '게임 옵션',
  howToPlay: '게임 방법',
  board: '추측 목록',
  yourGuess: '추측 입력',
  keys: '자판',
  enter: '입력',
  erase: '지우기',
  draftTile: (place, tile) => `${nth(place)} 칸, ${tile || '비어 있음'}`,
  firstPitch: (digits, zero) =>
    `${zero ? 0 : 1}~9에서 서로 다른 숫자 ${digits}개를 입력하고 Enter를 누르세요.`,
  firstWord: (length, jamo) =>
    `${jamo ? `자모 ${length}개로 된` : `${length}글자`} 단어를 입력하고 Enter를 누르세요.`,
  giveUp: '포기',
  giveUpQuestion: '이 게임을 포기할까요?',
  startOver: '새로 시작',
  startOverQuestion: '새 문제로 다시 시작할까요?',
  countsAsLoss: '지금 게임은 패배로 기록됩니다.',
  keepPlaying: '계속하기',
  playToday: '오늘의 문제 풀기',
  anyWordAccepted: '이 컴퓨터에 없는 단어장이라 어떤 단어든 입력할 수 있습니다.',

  legend: '타일 읽는 법',
  known: '지금까지의 단서',
  knownPlace: (place, letter, not) => `${nth(place)} 칸: ${letter || '모름'}${not && `, ${not} 아님`}`,
  notHere: '동그라미 안의 글자는 정답에 있지만 그 자리는 아닙니다.',
  memo: '메모장',
  memoHelp: '있는 숫자와 없는 숫자, 들어갈 수 없는 자리를 표시해 보세요.',
  clearMemo: '메모 지우기',
  memoDigit: (digit, state) => `${digit} 메모: ${{ in: '있음', out: '없음', open: '모름' }[state]}`,
  memoPlace: (digit, place) => `${tileWith(digit, '은')} ${nth(place)} 자리가 아님`,
  place: (place) => `${['첫', '둘', '셋', '넷', '다섯'][place - 1]}째`,

  you: '나',
  computer: '컴퓨터',
  chasing: (secret) => `내 숫자 ${secret}`,
  computerGuessed: (guess) => `컴퓨터의 추측: ${guess}`,
  howClose: '내 숫자와 비교해서 판정해 주세요.',
  earlierAnswers: '앞선 판정 고치기',

  result: '결과',
  wonIn: (turns) => `${turns}번 만에 맞혔습니다!`,
  outOfGuesses: '기회를 모두 썼습니다',
  gaveUp: '포기했습니다',
  duelResult: { won: '대결에서 이겼습니다!', drawn: '비겼습니다', lost: '컴퓨터가 이겼습니다' },
  answer: '정답',
  partOfSpeech: { noun: '명사', verb: '동사', adjective: '형용사', adverb: '부사', other: '' },
  helped: '도움 받음',
  nextPuzzle: '다음 문제까지',
  playAgain: '한 판 더',
  keepPractising: '연습하기',
  quit: '앱 종료',
  share: '결과 복사',
  copied: '복사했습니다',
  copyFailed: '클립보드를 쓸 수 없습니다. 글을 선택해서 직접 복사해 주세요.',
  challengeFriend: '도전장 복사',
  invitation: (code) => `풀카운트 도전장이 도착했습니다. 풀어 보세요! ${code}`,

  rules: {
    baseball: [
      '서로 다른 숫자로 이루어진 정답을 맞혀 보세요.',
      '숫자와 자리가 모두 맞으면 스트라이크, 숫자만 맞으면 볼, 하나도 맞지 않으면 낫싱입니다.',
      '어느 숫자가 맞았는지는 알려 주지 않습니다. 모두 스트라이크면 이깁니다.',
    ],
    word: [
      '여섯 번 안에 숨은 단어를 맞혀 보세요. 단어장에 있는 단어만 입력할 수 있습니다.',
      '같은 글자는 정답에 들어 있는 개수만큼만 표시됩니다.',
    ],
  },
  example: (secret) => `정답이 ${secret}일 때`,
  markMeaning: { G: '글자와 자리가 모두 맞음', Y: '글자는 있지만 자리가 다름', '-': '정답에 없는 글자' },
  koreanRules:
    '한글 단어는 자모 여섯 개로 풀어 씁니다. 겹자모는 나눕니다. ㄲ은 ㄱㄱ, ㄺ은 ㄹㄱ, ㅐ는 ㅏㅣ, ㅖ는 ㅕㅣ, ㅙ는 ㅗㅏㅣ이고 ㅑ, ㅕ, ㅛ, ㅠ는 그대로 둡니다. 그래서 ‘계단’은 ㄱㅕㅣㄷㅏㄴ이 됩니다.',
}

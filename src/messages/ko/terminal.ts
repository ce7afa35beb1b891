import type * as en from '../en'
import { grouped } from '../wording'

export const terminal: typeof en.terminal = {
  askNumber: '숫자를 입력해주세요 : ',
  baseballWon: (digits) => `${digits}개의 숫자를 모두 맞히셨습니다! 게임 종료`,
  askAgain: '게임을 새로 시작하려면 1, 종료하려면 2를 입력하세요.',
  badReply: '1 또는 2를 입력해야 합니다.',
  inputEnded: '게임이 끝나기 전에 입력이 끝났습니다.',
  greeting: (limit) =>
    `${limit ? `WORDLE을 ${limit}번 만에` : '도망치는 WORDLE을'} 맞춰 보세요.\n시도의 결과는 타일의 색 변화로 나타납니다.`,
  askWord: '정답을 입력해 주세요.',
  badWord: '잘못된 단어를 입력하셨습니다.',
  answerWas: (word) => `정답은 ${word}입니다.`,
  badClue: '단서는 123=1S0B, 또는 글자마다 G, Y, - 중 하나를 써서 crane=-YY-Y 형식으로 적어 주세요.',
  tried: (guess, expected, exact) =>
    `${guess}부터 두면 앞으로 평균 ${expected}번이면 맞힙니다${exact ? '' : '(추정)'}.`,
}

export const coachCommand: typeof en.coachCommand = {
  unlisted: '단어장에 없는 단어이지만 그대로 복기합니다.',
  firstJudged: (count) => `처음 ${count}번의 추측만 복기합니다.`,
  figures: (skill, luck) => `실력 ${skill ?? '없음'}${luck === null ? '' : `, 운 ${luck}`}`,
  left: (words, more) => `남은 후보: ${words.join(', ')}${more > 0 ? ` 외 ${grouped(more)}개` : ''}`,
  overall: (figures) => `전체: ${figures}`,
}

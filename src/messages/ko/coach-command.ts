import type * as en from '../en'
import { capitals, grouped } from '../wording'
import { nth } from './grammar'

export const coachCommand: typeof en.coachCommand = {
  remaining: (count) =>
    count === 1 ? '후보가 하나만 남았습니다.' : `후보가 ${grouped(count)}개 남았습니다.`,
  best: (guess, expected, exact) =>
    `최선의 수: ${capitals(guess)}. 이 수를 포함해 평균 ${expected}번이면 맞힙니다${exact ? '' : '(추정)'}.`,
  rare: '익숙한 단어 중에는 맞는 것이 없어 드문 단어까지 세었습니다.',
  noAdvice: '코치는 익숙한 단어만 권하는데, 지금은 도움이 될 만한 단어가 없습니다.',

  unlisted: '단어장에 없는 단어이지만 그대로 복기합니다.',
  verdict: { best: '최선', good: '좋은 수', inaccuracy: '아쉬운 수', mistake: '실수', blunder: '큰 실수' },
  figures: (skill, luck) => `실력 ${skill ?? '없음'}, 운 ${luck}`,
  slower: (guesses, best) => `코치의 수(${capitals(best)})보다 평균 ${guesses}번 더 걸립니다.`,
  riskier: (percent, best, bestPercent) =>
    `질 확률이 ${percent}%였습니다. 코치의 수(${capitals(best)})로는 ${bestPercent}%입니다.`,
  left: (words, more) =>
    `남은 후보: ${words.map((word) => capitals(word)).join(', ')}${more > 0 ? ` 외 ${grouped(more)}개` : ''}`,
  overall: (figures) => `전체: ${figures}`,
  turningPoint: (turn, guess) => `승부처는 ${nth(turn)} 추측(${capitals(guess)})이었습니다.`,
}

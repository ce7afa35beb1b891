import type { CoachProblem } from '../../bridge/calls/coach'
import type { Lesson, Nudge } from '../../domain/coach/reports'
import type * as en from '../en'
import { capitals, grouped, worded, type Wording } from '../wording'
import { nth, tileWith } from './grammar'
import { refusal } from './refusals'

export const coach: typeof en.coach = {
  title: '코치',
  offer: '물어보면 ‘도움 받음’으로 기록됩니다.',
  ask: { remaining: '남은 후보 보기', nudge: '힌트 받기', guess: '최선의 수 보기' },
  working: '코치가 생각하는 중…',
  remaining: (count) =>
    count === 1 ? '후보가 하나만 남았습니다.' : `후보가 ${grouped(count)}개 남았습니다.`,
  nudge: worded<Nudge>({
    tryTiles: ({ tiles }) => `${tileWith(tiles.join(', '), '을')} 넣어 보세요.`,
    tileInPlace: ({ tile, place }) => `${nth(place)} 칸에 ${tileWith(tile, '을')} 놓아 보세요.`,
    tileInSecret: ({ tile }) => `정답에 ${tileWith(tile, '이')} 들어 있습니다.`,
    anyOpening: '첫 수는 무엇이든 똑같이 좋습니다.',
  }),
  best: (guess, expected, exact) =>
    `최선의 수: ${capitals(guess)}. 이 수를 포함해 평균 ${expected}번이면 맞힙니다${exact ? '' : '(추정)'}.`,

  review: '복기',
  guess: '내 추측',
  candidates: '후보',
  narrowed: (before, after) => `${grouped(before)} → ${grouped(after)}`,
  coachsGuess: '코치의 수',
  overall: '전체 평균',
  cost: '손해(평균 횟수)',
  skill: '실력',
  luck: '운',
  coachsPlay: '코치라면 이렇게 풀었을 겁니다',
  method:
    '실력은 그때 알 수 있던 정보만 놓고 최선의 수에 얼마나 가까웠는지를, 운은 결과가 얼마나 좋게 나왔는지를 나타냅니다. 운은 50이 보통입니다.',
  estimate: '≈ 표시는 탐색을 도중에 멈추고 얻은 추정값입니다.',
  lesson: worded<Lesson>({
    ignoredClue: ({ turn, broken }) =>
      `${nth(turn)} 추측의 결과를 보면 정답일 수 없는 수였습니다.${broken ? ` ${refusal(broken)}` : ''}`,
    learnedNothing: '새로 알아낼 것이 없는 추측이었습니다.',
    missedCertainWin: '후보가 하나뿐이어서 바로 이길 수 있었습니다.',
    probeWasBetter: ({ guess }) =>
      `코치의 수(${capitals(guess)})는 정답일 수 없지만 후보를 더 잘 가려냅니다.`,
    candidateWasBetter: ({ guess }) =>
      `코치의 수(${capitals(guess)})를 골랐다면 단서도 충분히 얻고 바로 맞힐 수도 있었습니다.`,
    betterSplit: ({ guess, worstCase, playersWorstCase }) =>
      `코치의 수(${capitals(guess)})는 후보를 많아야 ${grouped(worstCase)}개 남기지만, 이 추측은 ${grouped(playersWorstCase)}개까지 남깁니다.`,
    luckyGuess: ({ odds }) => `운이 좋았습니다. ${grouped(odds)}분의 1 확률이었습니다.`,
    beatCoach: '코치보다 좋은 수였습니다. 훌륭합니다!',
  }),
}

export const coachProblems: Wording<CoachProblem> = {
  noSecretFits: '이 단서에 모두 맞는 정답은 없습니다.',
}

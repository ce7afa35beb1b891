import type { Milestone } from '../../domain/stats/daily-news'
import type * as en from '../en'
import { mean } from '../numbers'
import { grouped, worded } from '../wording'

export const today: typeof en.today = {
  title: '오늘',
  choose: '문제 고르기…',
  following: '날마다 풀 문제',
  progress: '오늘의 진행',
  dailiesDone: (done, total) => `오늘의 문제 ${total}개 중 ${done}개를 풀었습니다`,
  noneFollowed: '고른 오늘의 문제가 없습니다',
  follow: '날마다 풀 문제 고르기',
  followHelp: '아침마다 연속 기록과 함께 여기에서 기다립니다.',
  allDone: '오늘 할 일을 모두 마쳤습니다!',
  next: (name) => `다음: ${name}`,
  notPlayed: '아직 풀지 않았습니다',
  underWay: (turns) => `지금까지 ${turns}번 추측`,
  streak: (days) => `${grouped(days)}일 연속`,
  bestStreak: (days) => `최고 기록은 ${grouped(days)}일 연속`,
  yesterday: '어제',
  milestone: worded<Milestone>({
    roundStreak: ({ days }) => `${grouped(days)}일 연속 달성!`,
    longestStreak: ({ days }) => `${grouped(days)}일 연속, 개인 최장 기록입니다!`,
    fewestGuesses: ({ guesses }) => `${guesses}번 만에 성공, 개인 신기록입니다!`,
  }),
  lookBack: (month) => `${month} 돌아보기`,
  monthLine: ({ played, won, average, bestStreak }) =>
    [
      `${played}문제 중 ${won}문제 성공`,
      average !== null && `평균 ${mean(average)}번`,
      bestStreak > 1 && `최장 ${bestStreak}일 연속`,
    ]
      .filter(Boolean)
      .join(', '),
  shareMonth: '한 달 기록 복사',
  week: '최근 7일',
  play: '풀기',
  seeResult: '결과 보기',
  drills: '훈련',
  drillsDone: (done, total) => `${total}개 중 ${done}개 완료`,
  startDrills: '훈련 시작',
  seeDrills: '훈련 보기',
  share: '오늘 결과 모두 복사',
  withSkill: '실력과 운도 함께',
}

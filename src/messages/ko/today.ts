import type * as en from '../en'
import { grouped } from '../wording'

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
  streak: (days) => (days > 0 ? `${grouped(days)}일 연속` : '연속 기록 없음'),
  week: '최근 7일',
  play: '풀기',
  seeResult: '결과 보기',
  drills: '훈련',
  drillsHelp: '한 문제에 1분, 차근차근 따져 보는 짧은 문제들입니다.',
  drillKind: {
    deduce: '단서로 알 수 있는 것은?',
    finish: '하나 남은 답 찾기',
    probe: '비슷한 후보 가려내기',
  },
  drillsDone: (done, total) => `${total}개 중 ${done}개 완료`,
  startDrills: '훈련 시작',
  seeDrills: '훈련 보기',
  share: '오늘 결과 모두 복사',
  withSkill: '실력과 운도 함께',
}

import type { FriendFindings } from '../../bridge/calls/friends'
import type { Outcome } from '../../domain/play/modes'
import type * as en from '../en/friends'
import { grouped, sentences } from '../wording'

const NAMED = 4

/** Either form ends in a consonant, so the particles after it never change. */
function people(names: string[]): string {
  return names.length > NAMED ? `친구 ${grouped(names.length)}명` : `${names.join(', ')} 님`
}

function alreadyKept({ known, differing }: FriendFindings): string {
  return sentences(
    known > 0 && `친구 결과 ${grouped(known)}건은 이미 있습니다.`,
    differing > 0 && `${grouped(differing)}건은 같은 문제에 다른 결과가 저장되어 있어 그대로 둡니다.`,
  )
}

function record({ won, drawn, lost }: Record<Outcome, number>): string {
  return `${won}승 ${drawn}무 ${lost}패`
}

export const friends: typeof en.friends = {
  title: '친구',
  view: { table: '순위표', record: '내 기록' },
  you: '나',
  me: '나',
  rank: '순위',
  name: '이름',
  average: '평균',
  daysWon: '1등 한 날',
  against: '나의 상대 전적',
  record,
  figures: (played, daysWon = 0) => `${played}판${daysWon > 0 ? `, 1등 ${daysWon}번` : ''}`,
  unranked: '가장 많이 푼 사람의 절반 이상을 풀어야 순위에 오릅니다.',
  coachHelp: '내가 끝낸 오늘의 문제는 코치도 풀어 봅니다.',
  showAll: (count) => `${grouped(count)}명 모두 보기`,
  andMore: (count) => `외 ${grouped(count)}명`,
  alone: '친구가 보낸 결과를 이 창 어디에나 붙여 넣거나 대화 파일을 끌어다 놓으면 함께 순위를 겨룹니다.',
  nobody: '이 달에는 결과가 없습니다.',
  unread: (name) => `${name} 님의 기록은 지금 읽을 수 없어 뺐습니다.`,
  earlierMonth: '이전 달',
  laterMonth: '다음 달',
  copyText: '글로 복사',
  copyPicture: '그림으로 복사',
  race: '순위 경쟁',
  raceHelp: '그날까지의 평균 횟수',
  days: '날짜별 결과',
  earlierDay: '이전 날',
  laterDay: '다음 날',
  wonTheDay: '이날의 1등',
  veiled: (names) => `${people(names)}이 먼저 풀었습니다. 나도 끝내면 결과가 보입니다.`,
  deleteResult: (name) => `${name} 님의 결과 삭제`,
  deletedResult: (name) => `${name} 님의 결과를 삭제했습니다.`,
  winners: '역대 우승자',

  place: (table, rank, of) =>
    rank === null
      ? `${table}: 몇 판만 더 풀면 이달 순위에 오릅니다`
      : `${table}: 이달 ${grouped(of)}명 중 ${rank}위`,
  againstCoach: (table, against) => `${table}: 이달 코치를 상대로 ${record(against)}`,
  coachScore: (guesses) => `코치 ${guesses}번`,

  manage: '친구 관리…',
  manageTitle: '친구 관리',
  joinTables: '이 컴퓨터를 쓰는 다른 플레이어의 순위표에 나도 올리기',
  joinTablesHelp: '오늘의 문제와 Wordle, 꼬들 결과만 보입니다.',
  noFriends: '아직 결과를 저장한 친구가 없습니다.',
  friend: '친구',
  rename: '이름 바꾸기',
  samePerson: '이 친구와 같은 사람',
  choose: '고르기…',
  join: '합치기',
  inChats: '대화방에서 쓰는 이름',
  part: (name) => `${name} 님 따로 떼기`,
  remove: '삭제…',
  removeQuestion: (name) => `${name} 님을 삭제할까요?`,
  removeDetail: '모든 순위표에서 이름과 결과가 지워집니다.',

  keep: '다른 사람의 결과도 저장해서 순위표 만들기',
  keepHelp: '이름과 결과만 저장하고 대화 내용은 남기지 않습니다.',
  keepWhose: '결과를 저장할 사람',
  noneOfThese: '이 중에 없음',
  knownAs: (sender, name) => (sender === name ? name : `${sender}(${name})`),
  whose: '누구의 결과인가요?',
  someoneNew: '새 친구',
  mine: '내 결과',
  ownArePlays: '내가 한 풀카운트 게임은 이미 기록에 있으므로 다시 저장하지 않습니다.',
  found: (found) =>
    sentences(
      found.fresh > 0 && `${people(found.names)}의 새 결과가 ${grouped(found.fresh)}건 있습니다.`,
      alreadyKept(found),
    ),
  kept: (found) =>
    sentences(
      found.fresh > 0 && `${people(found.names)}의 결과 ${grouped(found.fresh)}건을 저장했습니다.`,
      alreadyKept(found),
    ),
  onlyNames: '다른 사람은 이름과 결과만 저장합니다. 대화 내용은 남기지 않습니다.',
  needsName:
    '보낸 사람이 없는 풀카운트 결과는 뺐습니다. 친구의 결과라면 앱 창에 붙여 넣고 누구 것인지 골라 주세요.',
  latestMonth: (month) => `가장 최근 결과는 --month ${month} 옵션으로 볼 수 있습니다.`,
}

export const friendProblems: typeof en.friendProblems = {
  friendGone: '이름이 바뀌었거나 삭제된 친구입니다.',
  friendTaken: ({ name }) => `같은 이름의 친구가 이미 있습니다: ${name}`,
  tooManyFriends: ({ limit }) => `친구는 ${grouped(limit)}명까지 저장할 수 있습니다.`,
}

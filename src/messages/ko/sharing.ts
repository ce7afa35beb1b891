import type { FoundHistory, News, SharingProblem } from '../../bridge/calls/sharing'
import type * as en from '../en'
import { grouped, printable, type Wording } from '../wording'
import { dates } from './grammar'

function news({ plays, deletedPlays, others }: News): string {
  const parts = [
    plays && `${grouped(plays)}판`,
    deletedPlays && `${grouped(deletedPlays)}판 삭제`,
    others && `그 밖의 기록 ${grouped(others)}건`,
  ]
  return parts.filter(Boolean).join(', ') || '없음'
}

function history({ player, plays, computer }: FoundHistory): string {
  return printable(`${computer}에서 온 ${player ? `${player} 님의 ` : ''}기록 ${grouped(plays)}판`)
}

export const sharing: typeof en.sharing = {
  title: '여러 컴퓨터에서 하기',
  help: 'Dropbox, iCloud Drive, OneDrive, Syncthing 등으로 동기화되는 폴더를 하나 정하고, 컴퓨터마다 그 폴더를 골라 주세요. 풀카운트는 그 폴더를 읽고 쓸 뿐, 인터넷에는 연결하지 않습니다.',
  start: '다른 컴퓨터와 기록 맞추기',
  path: '폴더의 전체 경로',
  use: '이 폴더 쓰기',
  folder: '공유 폴더:',
  computers: '다른 컴퓨터',
  heard: (at) => `마지막 소식 ${dates.moment(at)}`,
  nobodyYet: '아직 다른 컴퓨터의 소식이 없습니다. 그 컴퓨터에서도 같은 폴더를 골라 주세요.',
  stop: '끄기',
  stopped: '껐습니다. 기록은 이 컴퓨터와 폴더에 그대로 남아 있습니다.',
  joinQuestion: '두 기록을 하나로 합칠까요?',
  joinHelp: (found) =>
    `이 폴더에는 ${history(found)}이 있습니다. 합치면 양쪽 모두 서로의 게임을 갖게 됩니다. 내 기록이 맞을 때만 합쳐 주세요.`,
  join: '합치기',
  joinLater: '합치기…',
  joinFlag: '내 기록이 맞다면 --join을 붙여 주세요.',
  exchanged: ({ came, went, incomplete }) =>
    `받은 것: ${news(came)}. 보낸 것: ${news(went)}.${incomplete ? ` 파일 ${grouped(incomplete)}개는 아직 오는 중입니다.` : ''}`,
  since: ({ since }) => `${dates.moment(since)}부터 기록을 맞추지 못하고 있습니다.`,
}

const CATCHES_UP = '게임은 이 컴퓨터에 안전하게 저장되고, 나중에 마저 맞춥니다.'

export const sharingProblems: Wording<SharingProblem> = {
  noSuchFolder: ({ folder }) => `그런 폴더가 없습니다. 이미 있는 폴더의 전체 경로를 적어 주세요. (${folder})`,
  sharedFolderMissing: ({ folder }) => `폴더가 없거나 읽을 수 없습니다. ${CATCHES_UP} (${folder})`,
  sharedFolderUnwritable: ({ folder, isFull }) =>
    `${isFull ? '폴더에 남은 공간이 없습니다' : '폴더에 쓸 수 없습니다'}. ${CATCHES_UP} (${folder})`,
  sharedFolderNewer: ({ folder }) =>
    `폴더에 상위 버전이 쓴 파일이 있어 그대로 두었습니다. 풀카운트를 업데이트하면 가져옵니다. (${folder})`,
  anotherHistory: (found) =>
    `폴더에 ${history(found)}이 있습니다. 이 플레이어의 기록인지 알 수 없어 합치지 않았습니다. (${found.folder})`,
}

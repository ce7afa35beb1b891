import type * as en from '../en'
import { grouped } from '../wording'

export const coachCommand: typeof en.coachCommand = {
  unlisted: '단어장에 없는 단어이지만 그대로 복기합니다.',
  figures: (skill, luck) => `실력 ${skill ?? '없음'}, 운 ${luck}`,
  left: (words, more) => `남은 후보: ${words.join(', ')}${more > 0 ? ` 외 ${grouped(more)}개` : ''}`,
  overall: (figures) => `전체: ${figures}`,
}

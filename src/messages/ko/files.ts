import type * as en from '../en'

export const files: typeof en.files = {
  title: '파일 덮어쓰기',
  exists: (name) => `“${name}” 파일이 이미 있습니다. 덮어쓸까요?`,
  replaceHelp: '지금 들어 있는 내용은 사라집니다.',
  replace: '덮어쓰기',
  keep: '다른 이름으로 저장',
}

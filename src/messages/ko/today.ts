import type * as en from '../en'

export const today: typeof en.today = {
  title: '오늘',
}

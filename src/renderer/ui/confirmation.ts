export interface Confirmation {
  question: string
  detail: string
  action: string
  cancel?: string
  onconfirm: () => void
  onclose?: () => void
}

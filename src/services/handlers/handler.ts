export type { Handlers } from '.'

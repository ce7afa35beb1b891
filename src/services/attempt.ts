export { attempt } from './problem-error'

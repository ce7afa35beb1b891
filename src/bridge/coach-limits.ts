export { MOST_JUDGED } from './limits'

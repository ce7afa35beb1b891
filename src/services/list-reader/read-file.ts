export { MEGABYTE, readBounded } from '../text-file'

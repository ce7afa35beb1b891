export { query as latest } from './query.svelte'

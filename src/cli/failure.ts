export * from './terminal'

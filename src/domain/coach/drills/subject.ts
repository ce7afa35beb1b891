export * from './generate'

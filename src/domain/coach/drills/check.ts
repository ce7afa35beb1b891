export * from './marking'

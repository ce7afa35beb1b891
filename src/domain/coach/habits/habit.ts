export * from '../types'

export * from '../habits'

export * from '../../stats/statistics'

export * from '.'

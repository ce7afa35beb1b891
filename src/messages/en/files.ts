export const files = {
  title: 'Replace a file',
  exists: (name: string): string => `“${name}” already exists. Replace it?`,
  replaceHelp: 'What it holds now will be lost.',
  replace: 'Replace',
  keep: 'Choose another name',
}

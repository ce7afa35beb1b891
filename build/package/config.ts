import type { Configuration } from 'electron-builder'
import { name, productName, version } from '../../package.json'

/** Where `pack.ts` puts what it makes for the builder to pack. */
export const STAGE = { bundle: 'dist/stage/out', licences: 'dist/stage/licences' }

const SQLITE = 'node_modules/@photostructure/sqlite'
const KOREAN = { name: '풀카운트', comment: '숫자 야구와 오늘의 단어' }
const ICONS = 'build/icon'

/** An Electron other than the pinned one, for a computer that can't download it. */
export interface TestRuntime {
  folder: string
  version: string
}

const FUSES = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  enableEmbeddedAsarIntegrityValidation: true,
  onlyLoadAppFromAsar: true,
  grantFileProtocolExtraPrivileges: false,
}

const FILES: Configuration['files'] = [
  { from: STAGE.bundle, to: 'out', filter: ['**', '!*/licences.json'] },
  'package.json',
  'resources/**',
  '!resources/**/licences/**',
  '!node_modules/node-addon-api/**',
  `!${SQLITE}/{src/**,binding.gyp,dist/!(index.cjs)}`,
  `!${SQLITE}/prebuilds/!(\${platform}-\${arch})/**`,
  `!${SQLITE}/prebuilds/*/*.musl.node`,
]

const WINDOWS: Configuration = {
  win: {
    icon: `${ICONS}/icon.ico`,
    target: ['nsis', 'portable'].map((target) => ({ target, arch: 'x64' })),
  },
  nsis: {
    artifactName: '${name}-${version}-windows-${arch}-setup.${ext}',
    oneClick: true,
    perMachine: false,
    deleteAppDataOnUninstall: false,
    installerLanguages: ['en_US', 'ko_KR'],
    // These two serve only an updater, and there is none.
    differentialPackage: false,
    packElevateHelper: false,
    include: 'build/package/installer.nsh',
  },
  portable: {
    artifactName: '${name}-${version}-windows-${arch}-portable.${ext}',
    // Gives each launch a folder of its own, which the next can't wipe. The builder's manual says `false`, but its code asks for `true`.
    unpackDirName: true,
  },
}

function mac(isSigned: boolean): Configuration {
  return {
    mac: {
      icon: `${ICONS}/icon.icns`,
      target: { target: 'dmg', arch: ['x64', 'arm64'] },
      category: 'public.app-category.puzzle-games',
      extendInfo: { LSHasLocalizedDisplayName: true },
      extraResources: [{ from: 'build/package/ko.lproj', to: 'ko.lproj' }],
      // Apple silicon runs nothing without a signature, and an ad hoc one can't have the hardened runtime.
      ...(!isSigned && { identity: '-', hardenedRuntime: false }),
    },
    dmg: { writeUpdateInfo: false },
  }
}

const LINUX: Configuration['linux'] = {
  icon: `${ICONS}/icons`,
  target: ['deb', 'AppImage', 'tar.gz'],
  category: 'Game;LogicGame',
  maintainer: 'The Full Count developers',
  synopsis: 'Number Baseball and a daily word',
  syncDesktopName: true,
  desktop: { entry: { Name: productName, 'Name[ko]': KOREAN.name, 'Comment[ko]': KOREAN.comment } },
}

/** With what they depend on, these hold every library that Electron links. The builder's list lacks ALSA and GBM. */
const DEB_DEPENDS = [
  // On Ubuntu 24.04 the older ALSA name also stands for an OSS shim that Electron can't run on.
  'libasound2t64 | libasound2',
  'libgtk-3-0t64 | libgtk-3-0',
  'libgbm1',
  'libnss3',
  'libudev1',
  // For showing the data folder.
  'xdg-utils',
]

/** A system builds only its own installers. */
export function releaseConfig(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): Configuration {
  // A deb must name a home page. The project's is its repository, wherever that is built.
  const homepage = env.GITHUB_REPOSITORY
    ? `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}`
    : 'https://full-count.invalid'
  return {
    appId: 'app.fullcount.desktop',
    // The deb's folder in /opt is named after this, and the SUID sandbox can't start from a path with a space.
    ...(platform === 'linux' && { productName: name }),
    artifactName: '${name}-${version}-${os}-${arch}.${ext}',
    directories: { output: 'dist', buildResources: ICONS },
    extraMetadata: { homepage, bin: null },
    // The builder rewrites this list in place.
    files: structuredClone(FILES),
    extraResources: [{ from: STAGE.licences, to: 'licences' }],
    asar: { smartUnpack: false },
    asarUnpack: ['**/*.node'],
    npmRebuild: false,
    electronLanguages: ['en-US', 'ko'],
    electronFuses: FUSES,
    publish: null,
    linux: LINUX,
    deb: {
      depends: DEB_DEPENDS,
      recommends: [],
      packageCategory: 'games',
      afterInstall: 'build/package/after-install.sh',
    },
    // The default runtime needs libfuse2, which Ubuntu no longer installs, and its menu entry passes --no-sandbox.
    toolsets: { appimage: '1.0.3' },
    ...WINDOWS,
    ...mac(Boolean(env.CSC_LINK)),
  }
}

/** Linux builds whose files, package, program and version all say that they are no release. */
export function testRuntimeConfig(runtime: TestRuntime, target = ['tar.gz', 'deb']): Configuration {
  const release = releaseConfig({}, 'linux')
  return {
    ...release,
    electronDist: runtime.folder,
    electronVersion: runtime.version,
    artifactName: 'NOT-FOR-RELEASE-${name}-${version}-${os}-${arch}.${ext}',
    extraMetadata: { ...release.extraMetadata, version: `${version}-test-runtime` },
    linux: { ...LINUX, target, executableName: `${name}-test-runtime` },
    deb: { ...release.deb, packageName: `${name}-test-runtime` },
    compression: 'store',
  }
}

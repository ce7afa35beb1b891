import { app, Menu } from 'electron'

/** Chromium renamed this feature between the Electron that we test on and the one that we ship. */
const NETWORK_IN_PROCESS = ['NetworkServiceInProcess', 'NetworkServiceInProcess2']

/** Leaves out the parts of Electron's start that this app has no use for. Must run before the app is ready. */
export function setStartupFlags(): void {
  Menu.setApplicationMenu(null)
  // Text and a few lamps need no graphics card, and the first page would wait for its driver to load.
  app.disableHardwareAcceleration()
  // That process exists to contain what comes from the network, and nothing does.
  const features = [app.commandLine.getSwitchValue('enable-features'), ...NETWORK_IN_PROCESS]
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join())
}

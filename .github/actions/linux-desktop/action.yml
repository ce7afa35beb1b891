name: Linux desktop
description: Gives an Ubuntu runner what Electron and its tests need

runs:
  using: composite
  steps:
    - run: sudo apt-get update && sudo apt-get install -y xvfb fonts-noto-cjk syncthing
      shell: bash
    # Ubuntu denies Chromium's sandbox to programs that have no AppArmor profile.
    - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      shell: bash

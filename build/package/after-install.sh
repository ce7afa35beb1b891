#!/bin/sh
# The deb's script, with the names filled in by the builder. The builder's own script for removal undoes it.
set -e

name='${executable}'
folder='/opt/${sanitizedProductName}'

# npm may have put the terminal command here, and the builder's script would replace it.
if [ ! -e "/usr/bin/$name" ]; then
  update-alternatives --install "/usr/bin/$name" "$name" "$folder/$name" 100
fi

# Without user namespaces the sandbox needs its SUID helper. Root may have them where players don't, so ask as nobody.
if setpriv --reuid=65534 --regid=65534 --clear-groups unshare --user true 2>/dev/null; then
  chmod 0755 "$folder/chrome-sandbox"
else
  chmod 4755 "$folder/chrome-sandbox"
fi

# Ubuntu 24.04 lets only a program with a profile use them. An older AppArmor can't read the profile, and needs none.
profile=$folder/resources/apparmor-profile
if apparmor_status --enabled 2>/dev/null && apparmor_parser --skip-kernel-load --debug "$profile" >/dev/null 2>&1; then
  cp "$profile" "/etc/apparmor.d/$name"
  ischroot || apparmor_parser --replace --write-cache --skip-read-cache "/etc/apparmor.d/$name" || true
fi

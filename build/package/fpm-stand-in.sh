#!/usr/bin/env bash
# Stands in for fpm, which the builder would download, in a test build: lays out its arguments for dpkg-deb.
set -euo pipefail
umask 022

root=$(mktemp -d)
trap 'rm -rf "$root"' EXIT
chmod 755 "$root"
mkdir "$root/DEBIAN"

field() { printf '%s: %s\n' "$1" "$2" >>"$root/DEBIAN/control"; }

depends=
while [[ $1 == -* ]]; do
  case $1 in
    --force | --debug) shift && continue ;;
    -s | -t | --log | --deb-compression) ;;
    -d) depends+=${depends:+, }$2 ;;
    --package) package=$2 ;;
    --after-install) install -m 755 "$2" "$root/DEBIAN/postinst" ;;
    --after-remove) install -m 755 "$2" "$root/DEBIAN/postrm" ;;
    --name) field Package "$2" ;;
    --url) field Homepage "$2" ;;
    --category) field Section "$2" ;;
    --deb-priority) field Priority "$2" ;;
    --architecture | --description | --license | --maintainer | --vendor | --version) field "${1#--}" "$2" ;;
    # A build's number, which some CI services set, means nothing to a test build.
    --iteration) ;;
    *) echo "The stand-in for fpm doesn't know $1." >&2 && exit 1 ;;
  esac
  shift 2
done
field Depends "$depends"

for pair in "$@"; do
  target=$root${pair##*=}
  mkdir -p "${target%/*}"
  cp -aT "${pair%=*}" "$target"
done

# Compressing it would take longer than all its tests.
dpkg-deb --root-owner-group -Znone --build "$root" "$package"

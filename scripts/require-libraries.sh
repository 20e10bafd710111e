#!/bin/sh
# Fails, naming the Debian packages, unless pkg-config knows each library given.
set -eu

missing=
for library; do
	"${PKG_CONFIG:-pkg-config}" --exists "$library" 2>/dev/null && continue
	case $library in
	yaml-*) missing="$missing libyaml-dev" ;;
	lib*) missing="$missing $library-dev" ;;
	*) missing="$missing lib$library-dev" ;;
	esac
done
[ -n "$missing" ] || exit 0

command -v "${PKG_CONFIG:-pkg-config}" >/dev/null || missing=" pkg-config$missing"
echo "Missing packages (by their Debian names):$missing" >&2
echo "Install them, or run scripts/bootstrap.sh." >&2
exit 1

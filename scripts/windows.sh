# shellcheck shell=bash
# Building for Windows with mingw-w64, and running the result under Wine, for scripts that have sourced setup.sh.
# shellcheck source=scripts/sources.sh
source "${root:?}/scripts/sources.sh"

# configure_windows FOLDER [OPTION...]
configure_windows() {
  install_for mingw
  configure_standalone "$1" --toolchain "$root/cmake/toolchains/mingw-w64.cmake" "${@:2}"
}

# Wine is kept quiet and away from the user's own prefix, and does not offer to download .NET and a browser.
export WINEPREFIX=${FLIPBOOK_WINEPREFIX:-$root/build/wine} WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="

# in_wine PROGRAM [ARGUMENT...]: Wine takes the encoding of file names from the locale.
in_wine() { LC_ALL=C.UTF-8 wine "$@"; }

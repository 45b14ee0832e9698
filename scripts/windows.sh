# shellcheck shell=bash
# Building for Windows with mingw-w64, and running the result under Wine, for scripts that have sourced setup.sh.
# shellcheck source=scripts/sources.sh
source "${root:?}/scripts/sources.sh"

# configure_windows FOLDER [OPTION...]
configure_windows() {
  install_for mingw
  configure_standalone "$1" --toolchain "$root/cmake/toolchains/mingw-w64.cmake" "${@:2}"
}

# The runtime needs only nlohmann/json, so these options build it for Windows without the libraries of configure_windows.
# shellcheck disable=SC2034 # The scripts that source this use them.
runtime_for_windows=(-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix)

# write_json_target FOLDER: writes FOLDER/json.cmake, which shows the cross compiler nlohmann/json, but none of the Linux
# headers that lie beside it.
write_json_target() {
  mkdir -p "$1/json"
  ln -sfn /usr/include/nlohmann "$1/json/nlohmann"
  cat >"$1/json.cmake" <<CMAKE
add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE "$1/json")
CMAKE
}

# Wine is kept quiet and away from the user's own prefix, and does not offer to download .NET and a browser.
export WINEPREFIX=${FLIPBOOK_WINEPREFIX:-$root/build/wine} WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="

# in_wine PROGRAM [ARGUMENT...]: Wine takes the encoding of file names from the locale.
in_wine() { LC_ALL=C.UTF-8 wine "$@"; }

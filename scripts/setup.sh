# shellcheck shell=bash
# What the other scripts share: the Debian 12 packages that each job needs, and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

export CCACHE_BASEDIR=$root # So that the clone which the tests install shares what is compiled here.
export CCACHE_SLOPPINESS=pch_defines,time_macros # Without it, nothing that uses a precompiled header is cached.

declare -A packages=(
  [build]="g++ cmake ninja-build make ccache python3-glad esbuild
           libimgui-dev libglfw3-dev libfreetype-dev fonts-inter fonts-font-awesome
           libgif-dev libpng-dev libwebp-dev zlib1g-dev libpugixml-dev
           libstb-dev libdeflate-dev libxxhash-dev libfmt-dev libcli11-dev nlohmann-json3-dev"
  [run]="libgl1 libglx-mesa0 libgl1-mesa-dri libfontconfig1"
  [sanitize]="clang-19 libclang-rt-19-dev llvm-19"
  [sources]="g++ cmake ninja-build ccache esbuild dpkg-dev debian-archive-keyring"
  [mingw]="g++-mingw-w64-x86-64-posix"
  [installer]="nsis"
  [icons]="librsvg2-bin icoutils netpbm icnsutils"
  [displays]="pkgconf libwayland-dev libxkbcommon-dev libx11-dev libxrandr-dev libxinerama-dev libxcursor-dev libxi-dev"
  [package_checks]="unzip icoutils xvfb xauth xdotool"
  [windows]="g++-mingw-w64-x86-64-posix wine wine64 lld"
  [windows_editor]="xauth fonts-wqy-microhei fonts-dejavu-core"
  [debian_root]="debootstrap debian-archive-keyring"
  [current_libraries]="libvulkan1"
  [wayland]="libegl1 libdecor-0-plugin-1-cairo"
  [wayland_checks]="weston xvfb xdotool"
  [engines]="chromium godot3 xauth"
  [node]="nodejs npm"
  [godot]="xvfb xauth zip unzip"
  [bundler]="esbuild"
  [c]="g++ cmake ninja-build ccache pkgconf nlohmann-json3-dev libfmt-dev"
  [c_test]="libgtest-dev libbenchmark-dev"
  [love]="love xvfb xauth"
  [lua_lint]="lua-check"
  [browser]="chromium"
  [mono]="mono-runtime libmono-system-core4.0-cil libmono-system-numerics4.0-cil"
  [test]="pkgconf libbenchmark-dev clang-19 git python3-jsonschema dpkg-dev file desktop-file-utils
          libgtest-dev libgmock-dev librapidcheck-dev libyaml-cpp-dev libsdl2-dev xvfb xdotool"
  # Before version 22, which is in bookworm-security, clang-tidy also checks the system's headers and takes four times as long.
  [lint]="clang-format-19 clang-tidy-22 shellcheck"
)

# The slow tests that .ci/run leaves to scripts/check-all, as a pattern for CTest.
export FLIPBOOK_SLOW_TESTS='^engines\.Godot4(Pack)?\.|^embedding\.(Git|Installed)WithClang|^guides\.(GuideSteps|GuideCode\.CAndCpp)|RevisionCorpus|^install\.|\.try$'

fail() { echo "$1" >&2 && exit 1; }

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "There is no sudo here. Run this as root, then try again: $*" >&2
    return 1
  fi
}

is_installed() {
  [[ $(dpkg-query -W -f '<${db:Status-Status}>' "$1" 2>/dev/null) == *"<installed>"* ]]
}

# install_for JOB...: installs those packages of the jobs that are missing.
install_for() {
  local job package missing=()
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt-get here, so nothing is installed. scripts/setup.sh lists what is needed." >&2
    return
  fi
  for job; do
    for package in ${packages[$job]}; do
      is_installed "$package" || missing+=("$package")
    done
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# The JavaScript engines and tools. A Node.js that is there already is used, wherever it came from.
install_npm_packages() {
  command -v npm >/dev/null || install_for node
  (
    cd "$root" && flock 9 || exit # Jobs may run at once, and `npm ci` begins by emptying the folder.
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund
  ) 9<"$root/package.json"
}

# configure FOLDER [OPTION...]: a folder that is already configured keeps its generator.
configure() {
  local folder=$1 generator=(-G Ninja)
  shift
  [[ -f $folder/CMakeCache.txt ]] && generator=()
  cmake -S "$root" -B "$folder" "${generator[@]}" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release "$@"
}

# build FOLDER [TARGET...]
build() {
  local targets=("${@:2}")
  cmake --build "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "${targets[@]:-all}"
}

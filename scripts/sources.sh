# shellcheck shell=bash
# Debian's source packages, with their security patches, in place of the releases that third_party/ would download.
# For scripts that have sourced setup.sh.
# shellcheck source=scripts/debian-mirror.sh
source "${root:?}/scripts/debian-mirror.sh"

sources_folder=$root/build/sources

# The keys are the names that third_party/ gives to flipbook_fetch. Debian 13's GLFW has both X11 and Wayland, and
# Debian 12's Dear ImGui is the one that every test runs on.
declare -A source_packages=(
  [cli11]=cli11/trixie [deflate]=libdeflate/trixie [fmt]=fmtlib/trixie [freetype]=freetype/trixie [gif]=giflib/trixie
  [glfw]=glfw3/trixie [icons]=fonts-font-awesome/trixie [imgui]=imgui/bookworm [json]=nlohmann-json3/trixie
  [png]=libpng1.6/trixie [pugixml]=pugixml/trixie [stb]=libstb/trixie [webp]=libwebp/trixie [xxhash]=xxhash/trixie
  [zlib]=zlib/trixie [gtest]=googletest/trixie [rapidcheck]=rapidcheck/trixie [yaml]=yaml-cpp/trixie
)

# Inter's source is drawings, so its fonts come from the built package, laid out as in its release.
download_inter() {
  private_apt "$1" download fonts-inter
  dpkg -x fonts-inter_*.deb package
  mkdir -p unpacked/extras
  mv package/usr/share/fonts/opentype/inter unpacked/extras/otf
  mv package/usr/share/doc/fonts-inter/copyright unpacked/LICENSE.txt
}

# download_source APT-FOLDER NAME: leaves ./unpacked.
download_source() {
  if [[ $2 == inter ]]; then
    download_inter "$1"
  else
    private_apt "$1" source --download-only "${source_packages[$2]}" >/dev/null
    dpkg-source --extract --no-check --no-copy -q ./*.dsc unpacked # apt has checked it.
  fi
}

# Leaves a folder for each library in $sources_folder. A second caller waits for the first.
fetch_sources() {
  install_for sources
  mkdir -p "$sources_folder"
  (
    flock 9
    downloads=$sources_folder/downloading
    rm -rf "$downloads"
    for name in "${!source_packages[@]}" inter; do
      [[ -d $sources_folder/$name ]] && continue
      [[ -d $downloads ]] || start_private_apt "$downloads/apt" deb-src/bookworm deb-src/trixie deb/bookworm
      mkdir "$downloads/$name"
      cd "$downloads/$name" || exit
      download_source "$downloads/apt" "$name"
      mv unpacked "$sources_folder/$name"
    done
    rm -rf "$downloads"
  ) 9<"$sources_folder" >&2
}

# configure_standalone FOLDER [OPTION...]
configure_standalone() {
  fetch_sources
  configure "$1" -DFLIPBOOK_STANDALONE=ON -DFLIPBOOK_SOURCES="$sources_folder" "${@:2}"
}

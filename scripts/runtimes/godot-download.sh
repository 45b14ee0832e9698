# shellcheck shell=bash
# Fetches Godot 4, for scripts that have sourced setup.sh. Debian 12 has none, so that of Debian's forky suite (170 MB) is
# unpacked into build/godot4, and nothing of it is installed.
# shellcheck source=scripts/debian-mirror.sh
source "${root:?}/scripts/debian-mirror.sh"

godot_folder=$root/build/godot4

# Nothing counts as installed, so apt downloads all that Godot needs.
download_godot() {
  start_private_apt "$godot_folder/apt" deb/forky
  private_apt "$godot_folder/apt" install --yes --download-only --no-install-recommends godot
}

# The launcher starts Godot through the loader and libraries of its own suite.
unpack_godot() {
  local package loader libraries
  for package in "$godot_folder"/apt/archives/*.deb; do dpkg -x "$package" "$godot_folder/files"; done
  rm -r "$godot_folder/apt"
  loader=$(find "$godot_folder/files/usr/lib" -mindepth 2 -name 'ld-linux*' -print -quit)
  libraries=$(dirname "$loader")
  printf '#!/usr/bin/env bash\nexec %q --library-path %q %q "$@"\n' \
    "$loader" "$libraries:$libraries/pulseaudio" "$godot_folder/files/usr/bin/godot" >"$godot_folder/godot"
  chmod +x "$godot_folder/godot"
}

# Leaves the program at $godot_folder/godot. A second caller waits for the first.
fetch_godot() {
  [[ -x $godot_folder/godot ]] && return
  mkdir -p "$godot_folder"
  (
    flock 9
    [[ -x $godot_folder/godot ]] && exit
    download_godot
    unpack_godot
  ) 9<"$godot_folder" >&2
}

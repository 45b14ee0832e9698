# shellcheck shell=bash
# A bare Debian in a folder, to try there what a fresh machine would meet. Source scripts/setup.sh first.

# shellcheck source=scripts/debian-mirror.sh
source "${root:?}/scripts/debian-mirror.sh"

# make_debian_root FOLDER SUITE: a root that is already complete is kept.
make_debian_root() {
  local folder=$1 suite=$2 mirror
  [[ -e $folder/etc/debian_version && ! -e $folder/debootstrap ]] && return
  install_for debian_root
  mirror=$(debian_mirror) || return
  as_root rm -rf --one-file-system "$folder"
  mkdir -p "$(dirname "$folder")"
  as_root unshare --mount debootstrap --variant=minbase "$suite" "$folder" "$mirror" >"$folder.log" ||
    { tail "$folder.log" >&2 && return 1; }
}

# in_debian_root FOLDER [NAME=VALUE...] COMMAND...: runs it as root, with none of this machine's environment. Its mounts
# and processes are in namespaces of their own, so they end with it, however it ends.
in_debian_root() {
  # shellcheck disable=SC2016 # The inner shell fills these in.
  as_root unshare --mount --pid --fork --kill-child sh -ec '
    folder=$1 && shift
    mount --bind "$folder" "$folder"
    mount --rbind /dev "$folder/dev"
    mount -t proc proc "$folder/proc"
    chroot "$folder" env -i HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"' sh "$@"
}

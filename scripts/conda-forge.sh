# shellcheck shell=bash
# Programs that Debian 12 lacks, for scripts that have sourced setup.sh.

# use_conda_forge FOLDER PACKAGE...: installs them in FOLDER unless that was done before, and puts them on the PATH.
use_conda_forge() {
  local record=$1/asked-for
  if [[ ! -f $record || $(<"$record") != "${*:2}" ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs micromamba, to install from conda-forge: ${*:2}" >&2
      return 1
    fi
    rm -rf "$1"
    mkdir -p "${root:?}/build/mamba"
    HOME=$root/build/mamba micromamba create --yes --quiet --root-prefix "$root/build/mamba" --prefix "$1" \
      --override-channels --channel conda-forge "${@:2}" >&2 || return
    echo "${*:2}" >"$record"
  fi
  PATH=$PATH:$1/bin
}

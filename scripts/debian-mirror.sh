# shellcheck shell=bash
# Downloads from any Debian suite without installing, for scripts that have sourced setup.sh.

debian_mirror() {
  local mirror
  # shellcheck disable=SC2016 # apt fills in the field.
  mirror=$(apt-get indextargets --no-release-info --format '$(REPO_URI)' | grep -E '/debian/?$' | sed -n 1p) || true
  [[ -n $mirror ]] || { echo "apt knows no Debian mirror. Run apt-get update, then try again." >&2 && return 1; }
  echo "$mirror"
}

# private_apt FOLDER ARGUMENT...: apt-get with a state of its own, in which nothing is installed.
private_apt() {
  apt-get -qq -o "Dir::State=$1" -o "Dir::State::status=$1/status" -o "Dir::Cache=$1" -o "APT::Sandbox::User=$(id -un)" \
    -o "Dir::Etc::SourceList=$1/sources.list" -o "Dir::Etc::SourceParts=$1/no-sources" "${@:2}"
}

# start_private_apt FOLDER TYPE/SUITE...: such as deb/forky or deb-src/trixie.
start_private_apt() {
  local mirror list
  mirror=$(debian_mirror)
  mkdir -p "$1"/{lists/partial,archives/partial,no-sources}
  : >"$1/status"
  for list in "${@:2}"; do
    echo "${list%/*} [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror ${list#*/} main"
  done >"$1/sources.list"
  private_apt "$1" update
}

# shellcheck shell=bash
# What the scripts of this folder share. Each serves one runtime, and has a function job_NAME for each of these:
#   prepare  installs and builds what `play` needs. It takes a moment when nothing has changed.
#   play     plays the cases on standard input, once prepared.
#   test     runs the runtime's own tests.
#   lint     runs its formatter, linter and type checker.
#   bench    measures it beside what it replaces, and fails if a ratio is over its limit.
#   package  builds its package in build/packages.
#   try      installs that package into an empty project outside the checkout, and runs the manual's lines there.

# shellcheck source=scripts/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../setup.sh"

# run_job JOB [ARGUMENT...]
run_job() {
  if ! declare -F "job_${1:-}" >/dev/null; then
    echo "usage: $0 JOB, one of: $(compgen -A function job_ | cut -c 5- | xargs)" >&2
    exit 2
  fi
  "job_$1" "${@:2}"
}

# Prints the path of flipbook-cli, which exports the samples. It is built unless FLIPBOOK_CLI names one.
command_line() {
  if [[ -z ${FLIPBOOK_CLI:-} ]]; then
    { install_for build && configure "$root/build" && build "$root/build" flipbook-cli; } >&2 || return
  fi
  echo "${FLIPBOOK_CLI:-$root/build/bin/flipbook-cli}"
}

# export_sample SAMPLE FILE: such as knight/knight. Its warnings are shown only if it fails.
export_sample() {
  local program said
  program=$(command_line)
  said=$(XDG_CACHE_HOME=$root/build/cache "$program" export "$root/samples/$1.flipbook" -o "$2" --force 2>&1) || fail "$said"
}

# manual_code PAGE LANGUAGE [HEADING]: prints a page's blocks of code in that language, or the first after a heading.
manual_code() {
  awk -v fence="\`\`\`$2" -v heading="${3:+## $3}" '
    inside && /^```/ { inside = 0; if (heading) exit }
    inside { print; found = 1 }
    $0 == heading { below = 1 }
    (below || !heading) && $0 == fence { inside = 1 }
    END { if (!found) print FILENAME " has no " fence " " heading >"/dev/stderr"; exit !found }
  ' "$root/docs/$1"
}

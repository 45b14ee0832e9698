# shellcheck shell=bash
# How scripts/runtimes/csharp finds .NET and Mono, and compiles for them.

# shellcheck source=scripts/runtimes/jobs.sh
source "$(dirname "${BASH_SOURCE[0]}")/jobs.sh"
# shellcheck source=scripts/conda-forge.sh
source "$root/scripts/conda-forge.sh"

sources=$root/runtimes/csharp
out=$root/build/csharp

# The SDK sends nothing, keeps its files under build/, and leaves no server running.
export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_CLI_HOME=$out/home XDG_DATA_HOME=$out/home NUGET_PACKAGES=$out/home/packages
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SKIP_WORKLOAD_INTEGRITY_CHECK=1 DOTNET_EnableDiagnostics=0
export MSBUILDDISABLENODEREUSE=1 DOTNET_CLI_USE_MSBUILD_SERVER=0 UseSharedCompilation=false

# Prints the folder of the newest SDK on PATH, if that is version 8 or later.
sdk_folder() {
  dotnet --list-sdks 2>/dev/null | sed -nE '$s/^(([89]|[1-9][0-9])\.[^ ]*) \[(.*)\]$/\3\/\1/p' | grep .
}

use_dotnet() {
  local own=$root/build/dotnet
  sdk_folder >/dev/null && return
  use_conda_forge "$own" dotnet-sdk=8 || fail "The C# runtime needs the .NET SDK, version 8 or later. A dotnet on PATH will do too."
  export DOTNET_ROOT=$own/lib/dotnet PATH=$own/lib/dotnet:$PATH
  export LD_LIBRARY_PATH=$own/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH} # For its ICU.
}

# The SDK's tools end too soon for profiling them, or a collector for servers, to pay.
sdk() {
  DOTNET_TieredPGO=0 DOTNET_gcServer=0 dotnet "$@"
}

# Prints the assemblies of a class library: dotnet, netstandard or mono.
class_library() {
  local pack=Microsoft.NETCore.App.Ref folder
  if [[ $1 == mono ]]; then
    printf '/usr/lib/mono/4.5/%s.dll\n' mscorlib System System.Core System.Numerics
    return
  fi
  [[ $1 == netstandard ]] && pack=NETStandard.Library.Ref
  folder=$(compgen -G "$(sdk_folder)/../../packs/$pack/*/ref/*" | sort --version-sort | tail -n 1) ||
    { echo "This .NET SDK lacks $pack. Install its targeting pack, or use version 8." >&2 && return 1; }
  printf '%s\n' "$folder"/*.dll
}

# compile LIBRARY OUTPUT [FOLDER|FILE|OPTION]...: calls the compiler itself, as Unity does. That is several times as
# quick as MSBuild. It does nothing if the output is newer than all that it is made from.
compile() {
  local library=$1 output=$2 inputs=() options=() each assemblies
  for each in "${@:3}"; do
    [[ $each == -* ]] && options+=("$each") || inputs+=("$each")
  done
  # A folder's time tells of a file that is gone.
  [[ -e $output && -z $(find "${inputs[@]}" "${BASH_SOURCE[0]}" -newer "$output" -print -quit) ]] && return
  [[ $library == mono ]] && install_for mono >&2
  [[ $library == dotnet ]] && options+=(-define:NET)
  assemblies=$(class_library "$library")
  while read -r each; do options+=("-reference:$each"); done <<<"$assemblies"
  mapfile -t inputs < <(find "${inputs[@]}" -name '*.cs')
  mkdir -p "$(dirname "$output")"
  [[ $library != dotnet ]] || cp "$sources/program.runtimeconfig.json" "${output%.*}.runtimeconfig.json"
  sdk "$(sdk_folder)/Roslyn/bincore/csc.dll" -nologo -noconfig -nostdlib -optimize -langversion:9.0 -warnaserror \
    -out:"$output" "${options[@]}" "${inputs[@]}" >&2
}

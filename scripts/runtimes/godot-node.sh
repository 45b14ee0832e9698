# shellcheck shell=bash
# The jobs of scripts/runtimes/godot that need the addon's node. That script sources this one.

: "${root:?}" "${project:?}" "${work:?}"

# One copy of the whole project serves the tests, the benchmark, the drawing and the demo.
stage_node() {
  install_for godot run
  export_sample platformer/hero "$project/demo/export/hero.json"
  export_sample knight/knight "$project/tests/export/knight.json"
  stage node .
}

# in_window ARGUMENT...: runs Godot under Xvfb, on software OpenGL.
in_window() {
  work=$work godot_folder=${godot_folder:?} xvfb-run -a -s '-screen 0 1280x720x24' \
    bash -c "$(declare -f godot)"'; godot "$@"' godot --rendering-driver opengl3 --display-driver x11 --audio-driver Dummy "$@" 2>&1 |
    sed '/^WARNING: Could not set V-Sync mode/,+1d'
}

# The tests log errors on purpose, and fail by themselves on any other.
test_node() {
  stage_node
  local tests=(--path "$work/node" --fixed-fps 60 --script tests/node/run_tests.gd) output
  output=$(godot --headless "${tests[@]}" 2>&1 && in_window "${tests[@]}") || { echo "$output" && return 1; }
  grep 'tests of the node' <<<"$output"
}

job_demo() {
  stage_node
  GODOT_TIMEOUT=0 godot --path "$work/node" --audio-driver Dummy
}

# job_draw FOLDER: draws the scenes of FOLDER/scenes.json into FOLDER/godot.
job_draw() {
  local folder
  folder=$(realpath "${1:?usage: $0 draw FOLDER}")
  stage_node
  without_errors in_window --path "$work/node" --fixed-fps 60 --script tests/draw_scenes.gd -- "$folder"
}

# It runs without a window. Rasterising costs both nodes the same, and on software OpenGL it would hide all else.
job_bench() {
  stage_node
  without_errors godot --headless --path "$work/node" --fixed-fps 60 --script tests/bench.gd
}

job_package() {
  local zip=$root/build/packages/flipbook-godot.zip folder=$work/package
  install_for godot
  rm -rf "$zip" "$folder"
  mkdir -p "$root/build/packages" "$folder"
  tar -C "$project" --exclude '*.import' -c addons | tar -C "$folder" -x
  cp "$root/LICENSE" "$folder/addons/flipbook"
  (cd "$folder" && zip -qrX "$zip" addons)
  echo "$zip"
}

job_try() {
  local zip
  zip=$(job_package)
  fetch_godot
  outside=$(mktemp -d)
  trap 'rm -rf "$outside"' EXIT
  local game="$outside/a gamé" check=(--headless --fixed-fps 60 --quit-after 1000 --script res://follow_manual.gd)
  mkdir "$game"
  echo config_version=5 >"$game/project.godot"
  unzip -q "$zip" -d "$game"
  export_sample knight/knight "$game/hero.json"
  manual_code godot.md gdscript >"$game/hero.gd"
  manual_code godot.md ini >"$game/hero.tscn"
  cp "$project"/tests/try/* "$game"

  # Exporting is also the project's first scan, which imports the images.
  without_errors godot --headless --path "$game" --export-pack Game "$outside/game.pck" >"$outside/log" ||
    { grep -v '% ]' "$outside/log" && return 1; }
  without_errors godot --path "$game" "${check[@]}"
  rm -r "$game"
  without_errors godot --path "$outside" --main-pack "$outside/game.pck" "${check[@]}"
}

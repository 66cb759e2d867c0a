# shellcheck shell=bash
# Shared by the launchers: installs what is missing, and builds. Everything it says goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Each is package:sign. The sign that a package is there is a command, or a file below /usr or /usr/local.
# shellcheck disable=SC2034
program_packages=(
  g++:g++ cmake:cmake ninja-build:ninja bubblewrap:bwrap python3:python3
  librapidcheck-dev:include/rapidcheck.h libspdlog-dev:include/spdlog/spdlog.h libfmt-dev:include/fmt/core.h
  libcli11-dev:include/CLI/CLI.hpp nlohmann-json3-dev:include/nlohmann/json.hpp libhwy-dev:include/hwy/highway.h
  libtomlplusplus-dev:include/toml++/toml.h libminizip-dev:include/minizip/zip.h zlib1g-dev:include/zlib.h
  libseccomp-dev:include/seccomp.h libmd-dev:include/sha2.h libunistring-dev:include/uniconv.h
  libpugixml-dev:include/pugixml.hpp libyaml-cpp-dev:include/yaml-cpp/yaml.h libgmp-dev:include/gmpxx.h
  libcmark-dev:include/cmark.h libgumbo-dev:include/gumbo.h libcsv-dev:include/csv.h
)

is_present() {
  case $1 in
    */*) compgen -G "/usr/$1" >/dev/null || compgen -G "/usr/local/$1" >/dev/null ;;
    *) command -v "$1" >/dev/null ;;
  esac
}

# Older systems have Highway 0.x, which the vector kernel cannot use, and a g++ to match.
require_recent_system() {
  local version
  is_present include/hwy/highway.h && grep -qs 'define HWY_MAJOR [1-9]' /usr/{,local/}include/hwy/{highway,base}.h && return 0
  version=$(LC_ALL=C apt-cache policy libhwy-dev 2>/dev/null | sed -n 's/^ *Candidate: //p')
  is_present include/hwy/highway.h || [[ $version == 0.* ]] || return 0
  echo "This system is too old: rulefuzz needs Highway 1.0 and g++ 12, as in Debian 12 or Ubuntu 24.04." >&2
  echo "Upgrade, or run it in a container: docker run -it -v \"\$PWD\":/src -w /src debian:12 tools/run --version" >&2
  exit 3
}

install_missing() {
  local entry log missing=() as_root=()
  require_recent_system
  for entry in "$@"; do
    is_present "${entry#*:}" || missing+=("${entry%%:*}")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-apt-get}" >/dev/null; then
    echo "rulefuzz needs these packages (by their Debian names); install them and run this again: ${missing[*]}" >&2
    exit 3
  fi
  echo "Installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}" >&2
  log=$(mktemp)
  # One broken source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -qq </dev/null >>"$log" 2>&1 || true
  require_recent_system
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null >>"$log" 2>&1 || {
    tail -n 10 "$log" >&2
    echo "That failed (all of apt's output is in $log). Install these packages and run this again: ${missing[*]}" >&2
    exit 3
  }
  rm -f "$log"
}

# A log, which cannot be written over, gets a line every 20 seconds.
show_progress() {
  if [[ -t 2 ]]; then
    printf '\r\033[K%s\r' "$1"
  elif ((SECONDS >= ${last_progress:-0} + 20)); then
    last_progress=$SECONDS
    echo "Building: $1"
  fi
}

# build PRESET TARGET...
build() {
  local preset=$1 folder=$root/build line
  shift
  [[ $preset == release ]] || folder+=-$preset
  mkdir -p "$folder" || exit 3
  (
    flock 9
    if [[ ! -f $folder/build.ninja ]]; then
      echo "Building rulefuzz; the first time takes a few minutes." >&2
      cmake -S "$root" --preset "$preset" --log-level=WARNING >/dev/null || exit 3
    fi
    # Nothing is shown where there is nothing to build, and only progress and errors where there is.
    set -o pipefail
    ninja -C "$folder" -j "$(nproc)" "$@" | while IFS= read -r line; do
      case $line in
        "ninja: Entering"* | "ninja: no work"* | *"Re-checking globbed"*) ;;
        "["*) show_progress "${line%% *}" ;;
        *) printf '%s\n' "$line" ;;
      esac
    done >&2
  ) </dev/null 9>"$folder/.lock" || exit 3
}

# shellcheck shell=bash
# Shared by the scripts in this folder: installing packages, and building.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 2

build_packages=(
  cmake ninja-build clang-22 lld-22 llvm-22-dev libmlir-22-dev mlir-22-tools
  libclang-rt-22-dev librapidcheck-dev libgtest-dev libmpfr-dev libz3-dev jq
)

# Installs those of the named Debian packages that are missing.
install_packages() {
  local package missing=() sudo=()
  for package in "$@"; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) != installed ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing with ${sudo[*]:+sudo }apt-get: ${missing[*]}" >&2
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# build PRESET [TARGET...] builds the targets, or everything.
build() {
  local preset=$1
  shift
  install_packages "${build_packages[@]}"
  cmake --preset "$preset" --log-level=WARNING >/dev/null
  cmake --build --preset "$preset" --parallel "$(nproc)" ${1:+--target "$@"}
}

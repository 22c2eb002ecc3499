#!/bin/sh
# Installs whatever is missing of the programs that `npm run test:system` needs.
set -eu
cd "$(dirname "$0")/.."

fail() {
  echo "error: $1" >&2
  exit 1
}

if ! [ -x .tools/bin/minio ] || ! [ -x .tools/bin/node ] || ! [ -x .tools/bin/cfn-lint ]; then
  command -v micromamba >/dev/null || fail 'micromamba is needed to install MinIO, cfn-lint and Node 24 into .tools/'
  rm -rf .tools
  micromamba create --yes --quiet --prefix "$PWD/.tools" --channel conda-forge minio-server cfn-lint nodejs=24
fi

# In a prefix of its own, since it and Node may need different versions of ICU.
if ! [ -x .tools/dotnet/lib/dotnet/dotnet ]; then
  command -v micromamba >/dev/null || fail 'micromamba is needed to install the .NET SDK into .tools/'
  micromamba create --yes --quiet --prefix "$PWD/.tools/dotnet" --channel conda-forge dotnet-sdk=10
fi

if ! command -v chromium >/dev/null || ! fc-list 2>/dev/null | grep -q 'Noto Sans CJK'; then
  command -v apt-get >/dev/null || fail 'install the Noto CJK fonts, and put Chromium on the PATH as "chromium"'
  sudo=$([ "$(id -u)" = 0 ] || echo sudo)
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fontconfig fonts-noto-cjk
fi

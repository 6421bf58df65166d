#!/usr/bin/env bash
# Gradescope runs this once, as root, to build the autograder's image.
set -euo pipefail

root="${AUTOGRADER_ROOT:-/autograder}"
# The Python of the machine that wrote this zip, so that marks are the same on both.
version="$(cat "$root/source/python-version")"

if [[ "$(PATH="$PATH:/sbin" ldconfig -p)" != *libseccomp.so.2* ]]; then
    apt-get update
    DEBIAN_FRONTEND=noninteractive apt-get install -y libseccomp2
fi

python3 -m pip install --quiet --target "$root/uv" uv

# Gradescope's own scripts need the image's python3 to stay as it is, so uv adds another.
python="python$version"
if ! "$python" -c "import venv" 2>/dev/null; then
    export UV_PYTHON_INSTALL_DIR="$root/python"
    "$root/uv/bin/uv" python install --no-bin "$version"
    python="$("$root/uv/bin/uv" python find --managed-python "$version")"
fi

"$python" -m venv --without-pip "$root/venv"
python="$root/venv/bin/python"
"$root/uv/bin/uv" pip install --quiet --python "$python" --compile-bytecode \
    -r "$root/source/requirements.txt"
packages="$("$python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')"
printf '%s\n' "$root/source" "$root/source/lib" > "$packages/linclass.pth"
"$python" -m compileall -q "$root/source"
# Anything missing should fail this build, and not a student's upload.
"$python" -I -c "import autograder.gradescope.run, autograder.grading.pool"

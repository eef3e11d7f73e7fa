# shellcheck shell=bash disable=SC2034,SC2154
# Installs NVIDIA's own wheels of the CUDA toolkit and cuDNN in a private folder.

wheels_cuda=13.0.2
# nvcc 13.0 cannot read the maths headers of glibc 2.42.
if printf '%s\n' 'glibc 2.42' "$(getconf GNU_LIBC_VERSION 2>/dev/null)" | sort -CV; then
    wheels_cuda=13.2.2
fi
wheels_cudnn=9.19.0.56
wheels_oldest_driver=580
# The archives and their contents are on the disk together.
wheels_peak_mib=2600
wheels=${XDG_CACHE_HOME:-~/.cache}/netloom/cuda-$wheels_cuda-cudnn-$wheels_cudnn

# wheels_are_in FOLDER
wheels_are_in() {
    local file
    for file in cu13/{bin/nvcc,include/cublas_v2.h,lib/libcudart.so.13,lib/libcublas.so.13} \
        cudnn/{include/cudnn_version.h,lib/libcudnn.so.9}; do
        [[ -e $1/nvidia/$file ]] || return 1
    done
}

# Prints why the log's install failed.
pip_failure() {
    if grep -q 'No space left\|Disk quota' "$1"; then
        echo "the disk is full"
    elif grep -q 'Connection[A-Za-z]*Error\|Timeout\|timed out\|ProxyError' "$1"; then
        echo "the package index cannot be reached (see $1)"
    else
        echo "pip failed (see $1)"
    fi
}

# Sets `python` to one that has pip.
find_pip() {
    python=python3
    "$python" -m pip --version &>/dev/null && return
    python=$system_root/usr/bin/python3
    (install_packages python3-pip) || true
    "$python" -m pip --version &>/dev/null
}

# download_wheels WHY FOLDER
download_wheels() {
    local cache=${wheels%/*} log=$wheels.log free_mib python pip
    free_mib=$(df -Pm "$cache" | awk 'NR == 2 { print $4 }')
    lack="they need $wheels_peak_mib MiB in $cache, which has $free_mib free"
    ((free_mib >= wheels_peak_mib)) || return

    say "$1, so downloading NVIDIA's wheels of CUDA $wheels_cuda and cuDNN $wheels_cudnn, under NVIDIA's licences:" \
        "about 0.9 GiB, and 1.5 GiB in $wheels. NETLOOM_CUDA=off does without."
    lack="pip is missing (the package python3-pip)"
    find_pip && [[ -z $interrupted ]] || return
    lack="$cache cannot be written"
    { mkdir -p "$2/tmp" && : >"$log"; } 2>/dev/null || return

    local progress=$log
    [[ -t 2 ]] && progress=/dev/stderr
    # Every part is named, as nvcc alone would pull in a newer nvvm and compile nothing. /tmp may be too small.
    TMPDIR=$2/tmp PIP_USER=0 PIP_REQUIRE_VIRTUALENV=0 "$python" -m pip install --target "$2/wheels" \
        --only-binary :all: --no-cache-dir --no-compile --no-input --disable-pip-version-check --retries 2 \
        "cuda-toolkit[nvcc,cudart,cccl,crt,nvvm,cublas,nvrtc]==$wheels_cuda" "nvidia-cudnn-cu13==$wheels_cudnn" \
        </dev/null >>"$progress" 2>>"$log" &
    pip=$!
    if wait "$pip" 2>/dev/null && wheels_are_in "$2/wheels"; then
        mv -T "$2/wheels" "$wheels" 2>/dev/null && rm -f "$log"
        return
    fi
    # A signal ends the wait, but not pip.
    [[ $interrupted ]] && { kill "$pip" && wait "$pip"; } 2>/dev/null
    lack=$(pip_failure "$log")
    return 1
}

# install_wheels WHY. The folder gets its name only when it is complete. On failure `lack` says why, and `interrupted`
# whether that was a signal.
install_wheels() {
    local cache=${wheels%/*} partial=$wheels.partial
    interrupted='' lack="$cache cannot be written"
    { mkdir -p "$cache" && : >>"$cache/cuda.lock"; } 2>/dev/null || return
    {
        flock -n 8 || { say "waiting for another download of NVIDIA's wheels" && flock 8; }
        wheels_are_in "$wheels" && return
        trap 'interrupted=yes' INT TERM HUP
        rm -rf "$wheels" "$partial"
        download_wheels "$1" "$partial" || true
        rm -rf "$partial"
        trap - INT TERM HUP
    } 8>>"$cache/cuda.lock"
    [[ $interrupted ]] && lack="the download was interrupted"
    wheels_are_in "$wheels"
}

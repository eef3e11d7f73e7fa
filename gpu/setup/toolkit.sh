# shellcheck shell=bash disable=SC2034
# Examines a CUDA toolkit. A usable one is described in `toolkit`, as the list that gpu/CMakeLists.txt takes. Otherwise
# `lack` says what is wrong with it.

# Tests put a made-up machine here.
system_root=${NETLOOM_SYSTEM_ROOT:-}
trial_source=$(dirname "$(realpath "${BASH_SOURCE[0]}")")/Trial.cu

# folder_with FILE FOLDER...
folder_with() {
    local folder
    for folder in "${@:2}"; do
        [[ -e $folder/$1 ]] && realpath "$folder" && return
    done
    return 1
}

# libraries_beside INCLUDE_FOLDER FILE
libraries_beside() {
    folder_with "$2" "$1"/../{lib64,lib,lib/x86_64-linux-gnu} "$1/../../lib/x86_64-linux-gnu"
}

# host_compiler_for NVCC INCLUDE CUDNN_INCLUDE NOTES. A toolkit refuses compilers newer than itself. The kernels hold no
# host code, so an older one that is installed will do. A trial takes seconds, and its result is kept in NOTES.
host_compiler_for() {
    local name compiler trial headers=-isystem
    # As in gpu/CMakeLists.txt, which says why.
    [[ $2 == "$system_root/usr/include" ]] && headers=-I
    for name in "${CXX:-g++}" g++-{15..10}; do
        compiler=$(command -v "$name") || continue
        trial=$4/trial-$({
            echo "$headers $2 $3 ${NVCC_PREPEND_FLAGS:-} ${NVCC_APPEND_FLAGS:-}"
            stat -Lc '%n %s %Y' "$1" "$compiler" "$trial_source" "$2"/crt/{host_config,math_functions}.h 2>&1 || true
            getconf GNU_LIBC_VERSION
        } | cksum | cut -d' ' -f1)
        # Only the compiler's own refusal is remembered: a full disk or an interruption may not happen again.
        if [[ ! -e $trial.passed && ! -e $trial.refused ]]; then
            if "$1" --cubin -std=c++20 -arch=sm_75 -ccbin "$compiler" "$headers" "$2" -I"$3" "$trial_source" \
                -o "$trial.cubin" &>"$trial.log"; then
                touch "$trial.passed"
            elif grep -q 'error[: ]' "$trial.log" && ! grep -q 'No space left' "$trial.log"; then
                touch "$trial.refused"
            fi
        fi
        [[ -e $trial.passed ]] && host_compiler=$compiler && return
        : "${lack:="$1 cannot compile with $compiler (see $trial.log)"}"
    done
    : "${lack:="no C++ compiler was found for $1"}"
    return 1
}

# examine_toolkit NOTES NVCC CUDNN_INCLUDE_FOLDER...
examine_toolkit() {
    local nvcc=$2 home major include cudnn cudnn_major host_compiler
    lack=
    major=$("$nvcc" --version 2>/dev/null | sed -n 's/.*release \([0-9]*\)\..*/\1/p') || true
    if [[ $major != 1[23] ]]; then
        lack="$nvcc is not from CUDA 12 or 13"
        return 1
    fi
    home=$(dirname "$(realpath "$nvcc")")/..
    if ! include=$(folder_with cublas_v2.h "$home"/{targets/x86_64-linux/include,include} "$system_root/usr/include"); then
        lack="the toolkit of $nvcc has no cuBLAS headers"
        return 1
    fi
    local folder
    for folder in "${@:3}" "$include" "$home/include" "$system_root"/usr/{local/include,include,include/x86_64-linux-gnu}; do
        cudnn_major=$(sed -n 's/^#define CUDNN_MAJOR \([0-9]*\).*/\1/p' "$folder/cudnn_version.h" 2>/dev/null) || continue
        [[ $cudnn_major == 9 ]] && cudnn=$(realpath "$folder") && break
        : "${lack:="the cuDNN in $folder is version $cudnn_major, not 9"}"
    done
    if [[ -z ${cudnn:-} ]]; then
        : "${lack:="the CUDA $major toolkit has no cuDNN 9"}"
        return 1
    fi
    lack=
    mkdir -p "$1"
    host_compiler_for "$nvcc" "$include" "$cudnn" "$1" || return 1
    toolkit="$nvcc;$host_compiler;$include;$cudnn"
    toolkit+=";$(libraries_beside "$include" "libcudart.so.$major" || true)"
    toolkit+=";$(libraries_beside "$cudnn" libcudnn.so.9 || true)"
}

# examine_system_toolkit NOTES. It takes the first usable one, and otherwise reports on the first.
examine_system_toolkit() {
    local home nvcc first_lack='' cudnn_folders=()
    for home in "${CUDNN_ROOT:-}" "${VIRTUAL_ENV:-}" "${CONDA_PREFIX:-}"; do
        [[ $home ]] && cudnn_folders+=("$home/include" "$home"/lib/python3*/site-packages/nvidia/cudnn/include)
    done
    for nvcc in "${CUDACXX:-}" {"${CUDAToolkit_ROOT:-/none}","${CUDA_HOME:-/none}","${CUDA_PATH:-/none}"}/bin/nvcc \
        "$(command -v nvcc || true)" "$system_root"/usr/local/cuda{,-13*,-12*}/bin/nvcc; do
        [[ -f $nvcc && -x $nvcc ]] || continue
        examine_toolkit "$1" "$(realpath -s "$nvcc")" "${cudnn_folders[@]}" && return
        : "${first_lack:=$lack}"
    done
    lack=${first_lack:-no CUDA toolkit was found}
    return 1
}

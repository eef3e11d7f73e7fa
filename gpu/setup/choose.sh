# shellcheck shell=bash disable=SC2034,SC2154
# Decides what the GPU plug-in is built from. `run` and CMake both source it; only `run` downloads.
# Each supplies `say`.
#
# The answer is in `toolkit`: the list from toolkit.sh, or "none". An obstacle on a machine that could use the plug-in
# is said at once, every time. Where none is to be expected, the reason follows "none", and CMake says it once.

# shellcheck source=gpu/setup/toolkit.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolkit.sh"
# shellcheck source=gpu/setup/wheels.sh
source "$(dirname "${BASH_SOURCE[0]}")/wheels.sh"

without_plugin() {
    toolkit=none
    say "the GPU plug-in is not built: $*"
}

# Prints nothing if there is no driver. Under WSL only nvidia-smi knows.
driver_version() {
    {
        cat "$system_root/sys/module/nvidia/version" || head -1 "$system_root/proc/driver/nvidia/version" ||
            nvidia-smi --query-gpu=driver_version --format=csv,noheader
    } 2>/dev/null | grep -Eo '(^| )[0-9]{3,}\.[0-9.]+( |$)' | head -1 | tr -d ' ' || true
}

# Prints the best card's compute capability, if the driver tells it.
best_capability() {
    nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null | grep -Ex '[0-9]+\.[0-9]' | sort -V | tail -1 ||
        true
}

use_wheels() {
    examine_toolkit "$1" "$wheels/nvidia/cu13/bin/nvcc" "$wheels/nvidia/cudnn/include" || without_plugin "$lack."
}

# choose_toolkit NOTES [elsewhere]. NOTES is a folder for the results of trials. With `elsewhere` the plug-in is for
# another machine, so this one's driver does not count. If the wheels must be fetched first, `wheels_needed` says why.
choose_toolkit() {
    local choice=${NETLOOM_CUDA:-} elsewhere=${2:-} driver='' capability=''
    toolkit=none wheels_needed=''
    case $choice in
    off)
        toolkit="none;NETLOOM_CUDA is off"
        return
        ;;
    system)
        examine_system_toolkit "$1" || without_plugin "NETLOOM_CUDA is system, but $lack."
        return
        ;;
    wheels) lack="NETLOOM_CUDA is wheels" ;;
    "") examine_system_toolkit "$1" && return ;;
    *)
        say "NETLOOM_CUDA takes system, wheels or off, not $choice"
        exit 2
        ;;
    esac

    [[ $elsewhere ]] || driver=$(driver_version)
    if [[ $driver ]] && ((10#${driver%%.*} < wheels_oldest_driver)); then
        without_plugin "$lack, and NVIDIA's wheels need driver $wheels_oldest_driver or newer, not $driver." \
            "Update the driver, or install a CUDA 12 toolkit and cuDNN 9."
    elif wheels_are_in "$wheels"; then
        use_wheels "$1"
    elif [[ -z $driver$elsewhere$choice ]]; then
        toolkit="none;there is no NVIDIA driver, and $lack"
    elif [[ $driver ]] && capability=$(best_capability) && [[ $capability ]] && ((${capability/./} < 75)); then
        without_plugin "it needs a GPU of compute capability 7.5 (Turing) or newer, not $capability."
    else
        wheels_needed=$lack
    fi
}

# fetch_wheels NOTES. Only an interruption ends the script.
fetch_wheels() {
    if install_wheels "$wheels_needed"; then
        use_wheels "$1"
    else
        without_plugin "NVIDIA's wheels were not installed, as $lack." \
            "Netloom works on the CPU, and the next ./run tries again."
    fi
    [[ -z $interrupted ]] || exit 130
}

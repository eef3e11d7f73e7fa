# shellcheck shell=bash
# Packs the command line and the GPU plug-in with their libraries and licences, for a machine with nothing installed.

# These come with every system, and must match its C library. The plug-in links to nothing of NVIDIA's.
host_libraries='^(ld-linux|lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so)'
# These leave no library behind, but their code is in the program.
header_packages=(nlohmann-json3-dev libcli11-dev libfast-float-dev libstb-dev libexpat1-dev)

# Prints the path of each library that the files need, directly or not.
libraries_of() {
    local name arrow path
    env -u LD_PRELOAD ldd "$@" | while read -r name arrow path; do
        [[ $arrow == '=>' && ! ${name##*/} =~ $host_libraries ]] || continue
        [[ $path == /* ]] || { say "$name was not found" && exit 1; }
        echo "${path% (*}"
    done | sort -u
}

package_of() {
    local path
    # dpkg may know a file by its name from before /lib became /usr/lib.
    for path in "$(realpath "$1")" "$1"; do
        dpkg-query -S "$path" 2>/dev/null || dpkg-query -S "${path#/usr}" 2>/dev/null || continue
        return
    done
    return 1
}

# copy_licence PACKAGE FOLDER. It takes along the common texts that Debian's file only points to.
copy_licence() {
    local common
    install -Dm644 "/usr/share/doc/$1/copyright" "$2/$1.txt"
    for common in /usr/share/common-licenses/*; do
        if grep -qF "$common" "$2/$1.txt"; then install -Dm644 "$common" "$2/common-licenses/${common##*/}"; fi
    done
    dpkg-query -W -f='${Package} ${Version}, from the source package ${source:Package}\n' "$1" | head -1 >>"$2/packages.txt"
}

# newest_symbols PREFIX FOLDER
newest_symbols() {
    find "$2/bin" "$2/lib" -type f -exec objdump -p {} + | grep -o " $1_[0-9.]*$" | sort -V | tail -1 | cut -d_ -f2
}

# pack_bundle SOURCES BUILD ARCHIVE
pack_bundle() (
    local stage home parts=("$2/bin/netloom") libraries library package packages=("${header_packages[@]}")
    stage=$(mktemp -d "$2/packing.XXXXXX")
    trap 'rm -rf "$stage"' EXIT
    home=$stage/netloom
    umask 022
    install -Ds "$2/bin/netloom" "$home/bin/netloom"
    if [[ -e $2/bundle/gpu.so ]]; then
        parts+=("$2/bundle/gpu.so")
        install -Dsm644 "$2/bundle/gpu.so" "$home/lib/netloom/gpu.so"
    fi

    # A cluster's own Open MPI knows its network, so that stays out.
    if [[ -e $2/lib/netloom/mpi.so ]]; then install -Dsm644 "$2/lib/netloom/mpi.so" "$home/lib/netloom/mpi.so"; fi

    libraries=$(libraries_of "${parts[@]}")
    while read -r library; do
        install -Dm644 "$library" "$home/lib/${library##*/}"
        if ! package=$(package_of "$library"); then
            say "no Debian package owns $library, so its licence cannot be packed"
            exit 1
        fi
        packages+=("${package%%:*}")
    done <<<"$libraries"
    for package in $(printf '%s\n' "${packages[@]}" | sort -u); do
        copy_licence "$package" "$home/licences"
    done
    install -m644 "$1/resources/data/README.md" "$home/licences/built-in-data.md"

    local needs
    needs="glibc $(newest_symbols GLIBC "$home") and a libstdc++ with GLIBCXX_$(newest_symbols GLIBCXX "$home")"
    cat >"$home/README.txt" <<EOF
Netloom's command line. It runs from any folder, on x86-64 Linux with $needs.

    bin/netloom doctor    says whether the GPU can be used, and with which libraries
    bin/netloom --help    lists the commands

A GPU needs NVIDIA's driver, and the CUDA runtime, cuBLAS and cuDNN 9. Those are taken from LD_LIBRARY_PATH, the active
Python or conda environment, the system, or the python3 on PATH. A PyTorch for CUDA 12 or 13 brings all three.
Training under mpirun needs Open MPI 4 or 5, and between GPUs NCCL 2.

The folder licences covers the libraries in lib, the code compiled in, and the built-in data.
EOF
    tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner -cf "$stage/netloom.tar" netloom
    # A minimal system has no xz, and its user may have no way to install it.
    gzip <"$stage/netloom.tar" >"$stage/archive"
    mv "$stage/archive" "${3%.xz}.gz"
    xz -T0 <"$stage/netloom.tar" >"$stage/archive"
    mv "$stage/archive" "$3"
    say "packed $3 ($(du -h --apparent-size "$3" | cut -f1)iB), and a .tar.gz of the same. It needs $needs."
)

# shellcheck shell=bash disable=SC2154 # `libraries` sets the variables
# Debian's source packages, from the mirror that the system uses. apt checks their signatures, and
# keeps its lists of them in the cache, so nothing on the system changes.

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt/cache" \
        -o APT::Sandbox::User="$(id -un)" -o Acquire::Retries=3 "$@" </dev/null >&2
}

debian_mirror() {
    # shellcheck disable=SC2016 # apt expands it
    apt-get indextargets --format '$(REPO_URI)' 'Identifier: Packages' 'Label: Debian' | sed -n 1p
}

list_sources() {
    local mirror
    [[ $(debian_mirror) ]] || apt_get update || true
    mirror=$(debian_mirror)
    [[ $mirror ]] || stop "the libraries come from Debian's archive, which is not among apt's sources"
    mkdir -p "$cache"/apt/{lists/partial,cache}
    printf 'deb-src %s %s main\n' "$mirror" bookworm "$mirror" trixie >"$cache/apt/sources.list"
    private_apt update --error-on=any || stop "could not list Debian's source packages"
}

# fetch PACKAGE/RELEASE unpacks its authors' own archive, and enters it.
fetch() {
    private_apt source --only-source --tar-only "$1"
    mkdir source
    tar -xf ./*.orig.tar.*[z2] -C source --strip-components=1
    enter_source "$1"
}

# fetch_patched PACKAGE/RELEASE does the same with Debian's fixes applied.
fetch_patched() {
    private_apt source --only-source --download-only "$1"
    dpkg-source --no-check --no-copy --extract ./*.dsc source
    enter_source "$1"
}

enter_source() {
    printf "Built from Debian's source package %s (%s):\n%s\n" "${1%/*}" "${1#*/}" \
        "$(printf '%s\n' *.tar.*[z2])" >"$prefix/licences/$name/SOURCE.txt"
    cd source || return
}

# shellcheck shell=sh
# Installing what is missing, for quickstart and CI. Messages go to standard error, and standard
# input is left alone, since both belong to the program that runs afterwards.

# require 'KIND:WHAT:PACKAGE ...'
# KIND is `program`, `library` (known to pkg-config) or `package` (only dpkg can tell).
# PACKAGE is the name on Debian and Ubuntu.
require() {
    wanted=''
    packages=''
    for need in $1; do
        package=${need##*:}
        what=${need#*:}
        what=${what%:*}
        if ! is_present "${need%%:*}" "$what" && ! is_installed "$package"; then
            wanted="$wanted $what"
            packages="$packages $package"
        fi
    done
    if [ -z "$packages" ]; then
        return
    fi
    if ! is_present program apt-get || ! is_present program dpkg-query; then
        stop "install these, libraries with their headers, and run this again:$wanted
(on Debian and Ubuntu the packages are:$packages)"
    fi
    apt_install "$packages"
}

is_present() {
    case $1 in
    program) command -v "$2" >/dev/null ;;
    library) pkg-config --exists "$2" 2>/dev/null ;;
    *) return 1 ;;
    esac
}

is_installed() {
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

apt_install() {
    echo "Installing the missing packages:$1" >&2
    if [ "$(id -u)" -ne 0 ] && ! is_present program sudo; then
        stop "there is no sudo; as root, run: apt-get install$1"
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    apt_get update || echo "The package lists could not all be updated; trying anyway." >&2
    # shellcheck disable=SC2086 # one word for each package
    apt_get install -y --no-install-recommends $1 || stop "could not install:$1"
}

apt_get() {
    set -- env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@"
    if [ "$(id -u)" -ne 0 ]; then
        set -- sudo "$@"
    fi
    "$@" </dev/null >&2
}

stop() {
    echo "${0##*/}: $1" >&2
    exit 1
}

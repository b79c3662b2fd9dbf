# shellcheck shell=bash
# Installs Debian packages on demand. Sourced by the scripts.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/hansift
export cache

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need PACKAGE...: installs those that are missing. Talks on standard error, which leaves standard output to results.
need() {
    local missing=() package
    for package; do
        [[ $(dpkg-query -Wf '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# need_listed FILE: the same, for a file of package names with comments.
need_listed() {
    local packages
    read -rd '' -a packages < <(sed 's/#.*//' "$1") || true
    need "${packages[@]}"
}

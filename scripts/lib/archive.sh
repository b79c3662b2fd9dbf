# shellcheck shell=bash
# Downloads from the parts of Debian's archive that the system's apt doesn't list, and leaves its settings alone.
# shellcheck source=scripts/lib/packages.sh
source scripts/lib/packages.sh

debian_mirrors() {
    # shellcheck disable=SC2016 # The fields are apt's.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' | sort -u
}

# from_archive TYPE COMPONENT APT_GET_ARGUMENT...: such as `from_archive deb-src main source icu`.
from_archive() {
    local state=$cache/apt/$1-$2
    local options=(-qq -oDir::Etc::SourceList="$state/sources.list" -oDir::Etc::SourceParts=/dev/null
        -oDir::State::Lists="$state/lists" -oDir::Cache="$state" -oAPT::Sandbox::User="$(id -un)" -oAcquire::Retries=3)
    [[ $(debian_mirrors) ]] || as_root apt-get update -qq
    mkdir -p "$state/lists/partial"
    debian_mirrors | sed "s/.*/$1 & $2/" >"$state/sources.list"
    apt-get "${options[@]}" update
    apt-get "${options[@]}" "${@:3}"
}

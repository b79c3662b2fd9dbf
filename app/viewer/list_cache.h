#pragma once

#include "app/engine/request.h"
#include "app/viewer/input_watcher.h"

namespace hansift {

/// A list as it was read, or why it could not be.
struct CachedList {
    ListSource source;
    Stamp stamp{};
    std::optional<List> list;
    QStringList categories; ///< The first few hundred, in the order of the file, but for numbered levels.
    std::optional<Failure> failure;
};

/// The lists of a request, read and made ready for matching. A bad list is left out, and spoils no other. It is
/// immutable, so any thread may use it.
class ListCache {
public:
    ListCache() = default;
    /// Takes from `previous` whatever has not changed.
    ListCache(const Request& request, const ListCache& previous, const BuiltinFile& builtin);

    const std::vector<CachedList>& lists() const { return m_lists; }
    const CachedList* find(const ListSource& source) const;
    /// The list's own file, and those that it imported when it was read.
    QStringList filesOf(const ListSource& source) const;
    /// Null if no dictionary could be read, or there is a failure().
    const std::shared_ptr<const Lexicon>& lexicon() const { return m_lexicon; }
    const std::optional<Failure>& failure() const { return m_failure; }

private:
    CachedList load(const ListSource& source, const BuiltinFile& builtin) const;

    std::vector<CachedList> m_lists;
    std::shared_ptr<const Lexicon> m_lexicon;
    std::optional<Failure> m_failure;
};

} // namespace hansift

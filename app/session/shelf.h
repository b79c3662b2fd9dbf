#pragma once

#include "app/job/request.h"
#include "app/session/input_watcher.h"

namespace hansift {

/// A list as it was read, or why it could not be.
struct ShelvedList {
    ListSource source;
    Stamp stamp{};
    std::optional<List> list;
    QStringList categories; ///< The first few hundred, in the order of the file, but for numbered levels.
    std::optional<Failure> failure;
};

/// The lists of a request, read and made ready for matching. A bad list is left out, and spoils no other.
class Shelf {
public:
    Shelf() = default;
    /// Takes from `previous` whatever has not changed.
    Shelf(const Request& request, const Shelf& previous);

    const std::vector<ShelvedList>& lists() const { return m_lists; }
    const ShelvedList* find(const ListSource& source) const;
    /// The list's own file, and those that it imported when it was read.
    QStringList filesOf(const ListSource& source) const;
    /// Null if no dictionary could be read, or there is a failure().
    const std::shared_ptr<const Lexicon>& lexicon() const { return m_lexicon; }
    const std::optional<Failure>& failure() const { return m_failure; }

private:
    ShelvedList shelve(const ListSource& source) const;

    std::vector<ShelvedList> m_lists;
    std::shared_ptr<const Lexicon> m_lexicon;
    std::optional<Failure> m_failure;
};

} // namespace hansift

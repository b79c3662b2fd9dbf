#pragma once

#include "app/lexicon/lexicon.h"

#include <QCoreApplication>
#include <QDir>

#include <map>

namespace hansift {

/// The plain-text lists that the user fills from the reader, one for each role. Several windows may share them.
class OwnLists {
    Q_DECLARE_TR_FUNCTIONS(OwnLists)

public:
    /// What a list says of a word besides that it is there.
    struct Details {
        QString pinyin;
        std::optional<u64> frequency; ///< 0 forces a split.

        friend bool operator==(const Details&, const Details&) = default;
    };
    /// Each word gets these details, or is taken off the list if there are none.
    using Changes = std::map<QString, std::optional<Details>>;

    explicit OwnLists(const QString& folder) : m_folder(folder) {}

    QString path(Role role) const;
    std::optional<Details> find(Role role, const QString& word) const;
    /// Saves the changes, and returns those that undo them. A list that is left empty is removed. Throws Failure.
    Changes apply(Role role, const Changes& changes) const;

private:
    QStringList read(Role role) const;
    void write(Role role, const QStringList& lines) const;

    QDir m_folder;
};

} // namespace hansift

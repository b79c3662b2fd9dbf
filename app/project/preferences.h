#pragma once

#include "app/language/pronouncer.h"
#include "app/project/project.h"

namespace hansift {

enum class Appearance { System, Light, Dark };
enum class Language { System, English, Chinese };
/// What the reader writes above the text.
enum class Annotation { None, PinyinOnMatches, PinyinOnAll, PinyinOnUnknown, Meaning };

/// A place to go on reading from.
struct Bookmark {
    QString path;
    u64 offset = 0;

    friend bool operator==(const Bookmark&, const Bookmark&) = default;
};

/// What the window remembers from one day to the next.
struct Preferences {
    static constexpr int leastTextSize = 12;
    static constexpr int mostTextSize = 64;

    Appearance appearance = Appearance::System;
    Language language = Language::System;
    Annotation annotation = Annotation::PinyinOnMatches;
    PinyinOptions pinyin;
    bool coloursCategories = true;
    int textSize = 20; ///< In pixels.
    std::map<QString, QByteArray> layout;
    Project lastProject;
    Bookmark bookmark;
    std::vector<Project> recent; ///< The latest first.

    /// Whatever is missing or damaged keeps its default.
    static Preferences load(const QString& folder);
    /// Why the stored ones are of no use, if so. A damaged file is renamed, so that saving won't replace it.
    static std::optional<Failure> examine(const QString& folder);
    /// A choice that is the same as `before` stays as another window may have saved it, and so does all that a newer
    /// version has saved. Throws Failure.
    void save(const QString& folder, const Preferences& before) const;

    /// Puts it first among the recent, in place of any work on the same texts.
    void remember(const Project& project);

    friend bool operator==(const Preferences&, const Preferences&) = default;
};

} // namespace hansift

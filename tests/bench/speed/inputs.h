#pragma once

#include "core/types.h"
#include "tests/support/scratch_folder.h"

#include <QByteArrayList>

#include <map>

namespace hansift::bench {

/// A file or a folder. Those with the same `content` have the same matches in each copy.
struct Text {
    QString path;
    QString content;
    u64 copies = 1;
    double bytes = 0; ///< Of UTF-8.
};

/// Those with the same `content` find the same.
struct Dictionary {
    QString path;
    QString content;
    QByteArrayList words;
};

enum class Oddity { English, Traditional, Code, NoPunctuation, OneLetter, OneCharacter };

/// Derives every input from a corpus and a dictionary, in a temporary folder.
class Inputs {
public:
    /// The corpus is in UTF-8; a dictionary has a word at the start of each line. `smallDictionary` may be empty.
    Inputs(const QString& corpus, const QString& dictionary, const QString& smallDictionary);

    const test::ScratchFolder& folder() const { return m_folder; }
    const QByteArray& corpusBytes() const { return m_corpus; }

    const Text& corpus() { return standard(static_cast<double>(m_corpus.size())); }
    const Text& standard(double bytes) { return sized("corpus", m_corpus, bytes); }
    /// About so many bytes: the first lines of `whole`, or copies of all of it. Each size is written once.
    const Text& sized(const QString& name, const QByteArray& whole, double bytes);
    /// Writes a new file that has `unit` again and again.
    Text repeated(const QString& content, const QByteArray& unit, u64 copies = 1) const;
    /// As long as the corpus.
    QByteArray odd(Oddity oddity) const;
    /// A folder of ten folders, named 0 to 9, that each hold the same `count` / 10 pieces of the corpus.
    Text smallFiles(u32 count, qsizetype bytesEach) const;

    const Dictionary& large() const { return m_large; }
    const Dictionary& small() const { return m_small; }
    /// A sample of the large dictionary, or all of it and compounds of its words.
    Dictionary dictionary(qsizetype entries) const;
    Dictionary plainList(const QString& content, const QByteArrayList& words) const;

private:
    test::ScratchFolder m_folder;
    QByteArray m_corpus;
    Dictionary m_large;
    Dictionary m_small;
    std::map<QString, Text> m_sized;
};

/// The whole lines among the first `bytes`; whole characters if there is no such line.
QByteArray firstLines(const QByteArray& text, qsizetype bytes);
/// Only the Han characters of the basic block, and those in `others`.
QByteArray hanOf(const QByteArray& text, QStringView others = {});
QByteArray traditional(const QByteArray& text);

} // namespace hansift::bench

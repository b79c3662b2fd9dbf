#include "tests/bench/speed/inputs.h"

#include "app/base/failure.h"
#include "app/base/strings.h"
#include "app/lexicon/character_rules.h"
#include "core/utf8.h"

#include <QFile>
#include <QHash>

#include <cmath>
#include <random>

namespace hansift::bench {
namespace {

QByteArray contentOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly) || file.size() == 0)
        throw Failure("Can't read " + path + ", or it is empty.");
    return file.readAll();
}

Dictionary dictionaryAt(const QString& path) {
    QByteArrayList words;
    for (const QByteArray& line : contentOf(path).split('\n'))
        if (const QByteArray fields = line.simplified(); !fields.isEmpty())
            words << fields.left(fields.indexOf(' ') < 0 ? fields.size() : fields.indexOf(' '));
    return {path, QString("%1 entries as given").arg(words.size()), words};
}

/// The Latin words of a text, in sentences.
QByteArray englishOf(QByteArray text) {
    std::ranges::replace_if(text, [](char c) { return !strings::isLower(static_cast<char>(c | 0x20)); }, ' ');
    QByteArray english;
    for (int count = 0; const QByteArray& word : text.simplified().split(' '))
        english += word + (++count % 15 == 0 ? ".\n" : " ");
    return english;
}

/// Each phrase becomes a string in a line of a program.
QByteArray codeAround(QByteArray text) {
    return text.replace("，", "\", count_2 + 0x1F);\n    if (rows[i].size() >= MAX_ROWS) log(\"")
        .replace("。", "\");\n}\n\nstatic int parse_utf8(const char* text) {\n    return printf(\"%s: ");
}

} // namespace

// A blank line keeps the copies of the corpus apart, even where lines are joined.
Inputs::Inputs(const QString& corpus, const QString& dictionary, const QString& smallDictionary)
    : m_corpus(contentOf(corpus) + "\n\n"), m_large(dictionaryAt(dictionary)),
      m_small(smallDictionary.isEmpty() ? this->dictionary(5000) : dictionaryAt(smallDictionary)) {}

const Text& Inputs::sized(const QString& name, const QByteArray& whole, double bytes) {
    const u64 copies = std::llround(bytes / static_cast<double>(whole.size()));
    const QString content = copies != 0 ? name : QString("%1 bytes of the %2").arg(std::llround(bytes)).arg(name);
    Text& text = m_sized[content + QString::number(copies)];
    if (text.path.isEmpty())
        text =
            copies != 0 ? repeated(content, whole, copies) : repeated(content, firstLines(whole, std::llround(bytes)));
    return text;
}

Text Inputs::repeated(const QString& content, const QByteArray& unit, u64 copies) const {
    QFile file(m_folder.path(QString("%1 x%2.txt").arg(content).arg(copies)));
    file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (u64 copy = 0; copy < copies; ++copy)
        if (file.write(unit) != unit.size())
            throw Failure("Can't write " + file.fileName() + ": " + file.errorString());
    return {file.fileName(), content, copies, static_cast<double>(file.size())};
}

QByteArray Inputs::odd(Oddity oddity) const {
    const auto filledWith = [this](const QByteArray& unit) {
        return firstLines(unit.repeated(m_corpus.size() / unit.size() + 1), m_corpus.size());
    };
    switch (oddity) {
    case Oddity::English:
        return filledWith(englishOf(m_corpus));
    case Oddity::Traditional:
        return traditional(m_corpus);
    case Oddity::Code:
        return filledWith(codeAround(m_corpus));
    case Oddity::NoPunctuation:
        return filledWith(hanOf(m_corpus));
    case Oddity::OneLetter:
        return filledWith("a");
    case Oddity::OneCharacter:
        break;
    }
    return filledWith("哈"); // Two and three of it are words too, so no place is free of matches.
}

Text Inputs::smallFiles(u32 count, qsizetype bytesEach) const {
    Text files{m_folder.path("files"), "small files", 10};
    qsizetype offset = 0;
    for (u32 index = 0; index < count / files.copies; ++index) {
        offset = offset + bytesEach < m_corpus.size() ? offset : 0;
        const QByteArray piece = firstLines(m_corpus.mid(offset, bytesEach + 1), bytesEach);
        offset += piece.size();
        for (u64 copy = 0; copy < files.copies; ++copy)
            m_folder.write(QString("files/%1/%2.txt").arg(copy).arg(index), piece);
        files.bytes += static_cast<double>(piece.size() * files.copies);
    }
    return files;
}

Dictionary Inputs::dictionary(qsizetype entries) const {
    const QByteArrayList& all = m_large.words;
    std::mt19937 random(entries);
    QByteArrayList words;
    std::ranges::sample(all, std::back_inserter(words), entries, random);
    const auto anyWord = [&] { return all[static_cast<qsizetype>(random() % all.size())]; };
    while (words.size() < entries)
        words << anyWord().append(anyWord());
    return plainList(QString("%1 entries").arg(entries), words);
}

Dictionary Inputs::plainList(const QString& content, const QByteArrayList& words) const {
    return {m_folder.write(content + ".txt", words.join('\n') + '\n'), content, words};
}

QByteArray firstLines(const QByteArray& text, qsizetype bytes) {
    if (text.size() <= bytes)
        return text;
    if (const qsizetype lineEnd = text.lastIndexOf('\n', bytes - 1); lineEnd >= 0)
        return text.first(lineEnd + 1);
    while (utf8::isContinuation(static_cast<u8>(text[bytes])))
        --bytes;
    return text.first(bytes);
}

QByteArray hanOf(const QByteArray& text, QStringView others) {
    return QString::fromUtf8(text)
        .removeIf([others](QChar c) { return (c < u'\u4E00' || c > u'\u9FA5') && !others.contains(c); })
        .toUtf8();
}

QByteArray traditional(const QByteArray& text) {
    const std::u32string_view pairs = scriptPairs();
    QHash<char32_t, char32_t> forms;
    for (std::size_t index = 0; index < pairs.size(); index += 2)
        if (!QChar::requiresSurrogates(pairs[index]))
            forms[pairs[index + 1]] = pairs[index];
    std::u32string characters = QString::fromUtf8(text).toStdU32String();
    for (char32_t& character : characters)
        character = forms.value(character, character);
    return QString::fromStdU32String(characters).toUtf8();
}

} // namespace hansift::bench

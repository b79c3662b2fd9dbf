// Sogou's cell dictionaries: a table of syllables, then groups of words that sound alike. Little-endian, in UTF-16.

#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/lexicon/reading/binary_formats.h"

#include <QStringDecoder>
#include <QtEndian>

#include <unordered_map>

namespace hansift::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t groupCountOffset = 0x120;
constexpr std::size_t syllablesOffset = 0x1540;

class Cursor {
public:
    explicit Cursor(std::string_view bytes, std::size_t offset = 0) : m_rest(bytes) { take(offset); }

    bool atEnd() const { return m_rest.empty(); }

    template <class Number>
    Number number() {
        return qFromLittleEndian<Number>(take(sizeof(Number)).data());
    }

    /// Bytes that have their number before them.
    std::string_view block() { return take(number<u16>()); }

    std::string text() {
        const std::string_view bytes = block();
        QStringDecoder decoder(QStringDecoder::Utf16LE, QStringDecoder::Flag::Stateless);
        return QString(decoder(QByteArrayView(bytes.data(), static_cast<qsizetype>(bytes.size())))).toStdString();
    }

private:
    std::string_view take(std::size_t count) {
        if (count > m_rest.size())
            throw damaged(Files::tr("it ends too soon"));
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    std::string_view m_rest;
};

using Syllables = std::unordered_map<u16, std::string>;

/// Ids past the table are the Latin letters.
std::string readingOf(std::string_view ids, const Syllables& syllables) {
    constexpr std::size_t longestSyllable = 6;
    std::string reading;
    for (Cursor cursor(ids); !cursor.atEnd();) {
        const u16 id = cursor.number<u16>();
        const auto syllable = syllables.find(id);
        const std::size_t letter = id - syllables.size();
        if (syllable != syllables.end() && syllable->second.size() <= longestSyllable)
            reading += syllable->second + ' ';
        else if (letter < 26)
            reading += {static_cast<char>('A' + letter), ' '};
        else
            return {};
    }
    return ids.size() > std::size_t{2} * maxEntryLength ? std::string() : reading;
}

} // namespace

bool isScel(std::string_view head) {
    return head.starts_with("\x40\x15\0\0"sv) &&
           head.substr(std::min<std::size_t>(6, head.size())).starts_with("\x53\x01");
}

void readScel(std::string_view file, RowCollector& entries) {
    entries.follow({.trust = Trust::Verbatim});
    Cursor cursor(file, syllablesOffset);
    Syllables syllables;
    for (auto left = cursor.number<u32>(); left > 0; --left) {
        const u16 id = cursor.number<u16>();
        syllables[id] = cursor.text();
    }

    u32 line = 0;
    for (auto groups = Cursor(file, groupCountOffset).number<u32>(); groups > 0; --groups) {
        const u16 words = cursor.number<u16>();
        if (words == 0) // As in the zeros that an unfinished download leaves.
            throw damaged(Files::tr("it ends too soon"));
        const std::string reading = readingOf(cursor.block(), syllables);
        for (u16 i = 0; i < words; ++i) {
            entries.add({.spelling = strings::trimmed(cursor.text()), .pinyin = reading, .line = ++line});
            cursor.block(); // Sogou's own ranking, which is no frequency.
        }
    }
}

} // namespace hansift::formats

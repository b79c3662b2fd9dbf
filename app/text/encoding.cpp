#include "app/text/encoding.h"

#include "app/text/files.h"
#include "app/text/strings.h"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>

#include <array>

namespace hansift {
namespace {

using namespace strings;

struct Description {
    const char* name; ///< Ours, and that of ICU's detector.
    const char* converter;
    std::string_view byteOrderMark;
    std::string_view aliases;
};
constexpr std::array<Description, 5> descriptions{{
    {"UTF-8", "UTF-8", "\xEF\xBB\xBF", "utf8 utf8sig utf8bom ascii usascii"},
    {"UTF-16LE", "UTF-16LE", "\xFF\xFE", "utf16le utf16 ucs2 unicode"},
    {"UTF-16BE", "UTF-16BE", "\xFE\xFF", "utf16be"},
    {"GB18030", "GB18030", "\x84\x31\x95\x33", "gb18030 gbk gb2312 gb euccn cp936 windows936"},
    {"Big5", "Big5-HKSCS", {}, "big5 big5hkscs cp950 windows950"},
}};

const Description& describe(Encoding encoding) {
    return descriptions[static_cast<std::size_t>(encoding)];
}

template <class Predicate>
std::optional<Encoding> findEncoding(const Predicate& fits) {
    const auto* found = std::ranges::find_if(descriptions, fits);
    return found == descriptions.end() ? std::nullopt
                                       : std::optional(static_cast<Encoding>(found - descriptions.begin()));
}

void check(UErrorCode status) {
    if (U_FAILURE(status))
        throw Failure(Files::tr("its encoding can't be converted (%1).").arg(u_errorName(status)));
}

/// ICU's confidence in each of our encodings, from 0 to 100.
class Confidence {
public:
    explicit Confidence(std::string_view sample) {
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<UCharsetDetector, void (*)(UCharsetDetector*)> detector(ucsdet_open(&status),
                                                                                      ucsdet_close);
        ucsdet_setText(detector.get(), sample.data(), static_cast<int>(sample.size()), &status);
        check(status);
        int count = 0;
        const UCharsetMatch** matches = ucsdet_detectAll(detector.get(), &count, &status);
        for (int i = 0; i < count; ++i) {
            const std::string_view name = ucsdet_getName(matches[i], &status);
            if (const auto encoding = findEncoding([&](const Description& known) { return known.name == name; }))
                m_percent[static_cast<std::size_t>(*encoding)] = ucsdet_getConfidence(matches[i], &status);
        }
    }

    int operator[](Encoding encoding) const { return m_percent[static_cast<std::size_t>(encoding)]; }

private:
    std::array<int, descriptions.size()> m_percent{};
};

/// Valid UTF-8, or Chinese UTF-8 with damage, which ICU takes for GB18030 if it is short.
bool isMostlyUtf8(std::string_view sample) {
    if (sample.size() >= encodingSampleBytes) {
        const auto last = std::find_if(sample.rbegin(), sample.rbegin() + 3, [](char c) { return !U8_IS_TRAIL(c); });
        sample = {sample.begin(), last.base() - 1};
    }
    if (isValidUtf8(sample))
        return true;
    std::size_t wide = 0;
    std::size_t damagedPlaces = 0;
    std::size_t malformed = 0;
    constexpr std::size_t hopeless = 1000;
    for (bool inDamage = false; !sample.empty() && damagedPlaces < wide + hopeless;) {
        const std::optional<char32_t> codePoint = takeCodePoint(sample);
        wide += codePoint >= U'\u2000' ? 1 : 0;
        malformed += codePoint ? 0 : 1;
        damagedPlaces += !codePoint && !inDamage ? 1 : 0;
        inDamage = !codePoint;
    }
    return wide >= damagedPlaces && wide * 2 >= malformed;
}

std::size_t countControls(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char c) { return isAscii(c) && c < ' ' && !isBlank(c); }));
}

// Between ICU's two steps, a malformed sequence travels as a lone surrogate, which no text can hold.

void markMalformed(const void*, UConverterToUnicodeArgs* arguments, const char* bytes, int length,
                   UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR)
        return;
    *status = U_ZERO_ERROR;
    const bool windowsEuro =
        length == 1 && bytes[0] == '\x80' && contains(ucnv_getName(arguments->converter, status), "18030");
    const UChar replacement = windowsEuro ? u'€' : u'\xDC00';
    ucnv_cbToUWriteUChars(arguments, &replacement, 1, 0, status);
}

void writeMalformed(const void*, UConverterFromUnicodeArgs* arguments, const UChar*, int, UChar32,
                    UConverterCallbackReason reason, UErrorCode* status) {
    if (reason > UCNV_IRREGULAR)
        return;
    *status = U_ZERO_ERROR;
    ucnv_cbFromUWriteBytes(arguments, &malformedByte, 1, 0, status);
}

} // namespace

QStringList encodings() {
    QStringList names;
    for (const Description& description : descriptions)
        names << description.name;
    return names;
}

QString encodingName(Encoding encoding) {
    return describe(encoding).name;
}

Encoding encodingNamed(const QString& name) {
    const std::string key = name.toLower().remove(u'-').remove(u'_').toStdString();
    if (const auto found = findEncoding([&](const Description& known) { return isAmong(key, known.aliases); }))
        return *found;
    throw Failure(Files::tr("there is no encoding called \"%1\".").arg(name),
                  Files::tr("Choose one of: %1.").arg(encodings().join(", ")));
}

std::string_view byteOrderMark(Encoding encoding) {
    return describe(encoding).byteOrderMark;
}

std::optional<Encoding> encodingByMark(std::string_view head) {
    return findEncoding([head](const Description& known) {
        return !known.byteOrderMark.empty() && head.starts_with(known.byteOrderMark);
    });
}

std::optional<Encoding> encodingWithZeros(std::string_view head) {
    // ICU looks for UTF-16 only in the first 15 characters, and only by their being Latin.
    const Confidence confidence(head.substr(0, 30));
    for (const Encoding encoding : {Encoding::Utf16Le, Encoding::Utf16Be}) {
        std::string text;
        convertToUtf8(encoding, head, false, text);
        const bool clean = countControls(text) == 0 && text.find(malformedByte) == std::string::npos;
        if (clean && head.size() % 2 == 0 &&
            (confidence[encoding] > 50 || text.find_first_of("\r\n ") != std::string::npos))
            return encoding;
    }
    const std::string_view unpadded = head.substr(0, head.find_last_not_of('\0') + 1);
    if (unpadded.empty() || countControls(unpadded) > 2 + unpadded.size() / 50)
        throw UnsupportedFormat(Files::tr("this is a binary file, not text."),
                                Files::tr("Save it as plain text from the program that made it."));
    return std::nullopt;
}

QString doubtAbout(EncodingGuess guess) {
    if (!guess.inDoubt)
        return {};
    return Files::tr("There is too little Chinese to tell GB18030 from Big5; it was read as %1. If it looks wrong, "
                     "choose the encoding.")
        .arg(encodingName(guess.encoding));
}

EncodingGuess detectEncoding(std::string_view sample) {
    if (isMostlyUtf8(sample))
        return {};
    // The detector is slow, and a paragraph is nearly always enough for it.
    constexpr int clearLead = 30;
    const auto lead = [](const Confidence& of) { return std::abs(of[Encoding::Gb18030] - of[Encoding::Big5]); };
    Confidence confidence(sample.substr(0, kibibyte));
    if (lead(confidence) < clearLead && sample.size() > kibibyte)
        confidence = Confidence(sample);
    const Encoding best = std::max({Encoding::Utf8, Encoding::Gb18030, Encoding::Big5},
                                   [&](Encoding a, Encoding b) { return confidence[a] < confidence[b]; });
    return {best, best != Encoding::Utf8 && lead(confidence) < 10};
}

std::size_t convertToUtf8(Encoding encoding, std::string_view bytes, bool last, std::string& out) {
    using Converter = std::unique_ptr<UConverter, void (*)(UConverter*)>;
    UErrorCode status = U_ZERO_ERROR;
    const Converter from(ucnv_open(describe(encoding).converter, &status), ucnv_close);
    const Converter to(ucnv_open("UTF-8", &status), ucnv_close);
    ucnv_setToUCallBack(from.get(), markMalformed, nullptr, nullptr, nullptr, &status);
    ucnv_setFromUCallBack(to.get(), writeMalformed, nullptr, nullptr, nullptr, &status);
    check(status);

    std::array<UChar, 4 * kibibyte> pivot{};
    UChar* pivotSource = pivot.data();
    UChar* pivotTarget = pivot.data();
    std::array<char, 16 * kibibyte> piece{};
    const char* source = bytes.empty() ? "" : bytes.data();
    const char* const end = source + bytes.size();
    do {
        status = U_ZERO_ERROR;
        char* target = piece.data();
        ucnv_convertEx(to.get(), from.get(), &target, piece.data() + piece.size(), &source, end, pivot.data(),
                       &pivotSource, &pivotTarget, pivot.data() + pivot.size(), 0, static_cast<UBool>(last), &status);
        out.append(piece.data(), target);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    check(status);
    return bytes.size() - static_cast<std::size_t>(ucnv_toUCountPending(from.get(), &status));
}

} // namespace hansift

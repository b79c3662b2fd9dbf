#include "app/text/encoding.h"

#include "app/text/files.h"
#include "app/text/strings.h"

#include <QRegularExpression>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>

#include <array>

namespace hansift {
namespace {

using namespace strings;

struct Description {
    const char* name; ///< Ours, and ICU's for what it detects.
    const char* converter;
    std::string_view aliases; ///< What users and pages call it.
};
constexpr std::array<Description, 5> descriptions{{
    {"UTF-8", "UTF-8", "utf8 utf8sig utf8bom ascii usascii"},
    {"UTF-16LE", "UTF-16LE", "utf16le utf16 ucs2 unicode"},
    {"UTF-16BE", "UTF-16BE", "utf16be"},
    {"GB18030", "GB18030", "gb18030 gbk gb2312 gb euccn cp936 windows936"},
    {"Big5", "Big5-HKSCS", "big5 big5hkscs cp950 windows950"},
}};

const Description& describe(Encoding encoding) {
    return descriptions[indexOf(encoding)];
}

std::optional<Encoding> findEncoding(const QString& name) {
    const std::string key = name.toLower().remove(u'-').remove(u'_').toStdString();
    for (std::size_t i = 0; i < descriptions.size(); ++i)
        if (isAmong(key, descriptions[i].aliases))
            return static_cast<Encoding>(i);
    return std::nullopt;
}

void check(UErrorCode status) {
    if (U_FAILURE(status))
        throw Failure(Files::tr("its encoding can't be converted (%1).").arg(u_errorName(status)));
}

/// ICU's confidence in each of our encodings, and the highest in any, from 0 to 100.
struct Confidence {
    std::array<int, descriptions.size()> percent{};
    int highest = 0;

    explicit Confidence(std::string_view sample) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
        ucsdet_setText(detector.getAlias(), sample.data(), static_cast<int>(sample.size()), &status);
        check(status);
        int count = 0;
        const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
        for (int i = 0; i < count; ++i) {
            const int confidence = ucsdet_getConfidence(matches[i], &status);
            highest = std::max(highest, confidence);
            if (const auto encoding = findEncoding(ucsdet_getName(matches[i], &status)))
                percent[indexOf(*encoding)] = confidence;
        }
    }

    int operator[](Encoding encoding) const { return percent[indexOf(encoding)]; }
    int gap() const { return std::abs((*this)[Encoding::Gb18030] - (*this)[Encoding::Big5]); }
};

/// Even with some damage, which ICU takes for GB18030 if it is short.
bool isChineseUtf8(std::string_view sample) {
    const QString text = toQString(sample);
    const qsizetype malformed = text.count(QChar::ReplacementCharacter);
    const auto wide =
        std::ranges::count_if(text, [](QChar c) { return c.unicode() >= 0x2000 && !c.isLowSurrogate(); }) - malformed;
    const qsizetype places = malformed - text.count(u"\uFFFD\uFFFD"); // Qt counts overlapping pairs too.
    return wide > 0 && wide >= places && wide * 2 >= malformed;
}

std::ptrdiff_t countNonAscii(std::string_view bytes) {
    return std::ranges::count_if(bytes, std::not_fn(isAscii));
}

/// A word or two of GBK or Big5 can be valid UTF-8 too, where they are stray letters: 学习 reads as ѧϰ.
bool hasOnlyStrayLetters(std::string_view utf8) {
    static const QRegularExpression stray(R"((?<![A-Za-z])[\xC0-\xD6\xD8-\x{7FF}](?![A-Za-z]))");
    constexpr std::ptrdiff_t fewBytes = 16;
    return std::ranges::none_of(utf8, [](u8 byte) { return byte >= 0xE0; }) && countNonAscii(utf8) <= fewBytes &&
           toQString(utf8).contains(stray);
}

std::optional<Encoding> declaredEncoding(std::string_view page) {
    static const QRegularExpression declaration(R"(<(?:meta|\?xml)\s[^<>]*(?:charset|encoding)\s*=\s*["']?([\w-]+))",
                                                QRegularExpression::CaseInsensitiveOption);
    return findEncoding(declaration.match(toQString(page.substr(0, 4 * kibibyte))).captured(1));
}

std::size_t countControls(std::string_view text) {
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char c) { return isAscii(c) && c < ' ' && !isBlank(c); }));
}

/// Between ICU's two steps, a malformed sequence travels as a lone surrogate, which UTF-8 can't hold.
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
    if (const auto found = findEncoding(name))
        return *found;
    throw Failure(Files::tr("there is no encoding called \"%1\".").arg(name),
                  Files::tr("Choose one of: %1.").arg(encodings().join(", ")));
}

std::optional<ByteOrderMark> byteOrderMark(std::string_view head) {
    if (head.starts_with("\x84\x31\x95\x33")) // The one that ICU doesn't look for.
        return ByteOrderMark{Encoding::Gb18030, 4};
    UErrorCode status = U_ZERO_ERROR;
    int bytes = 0;
    const auto encoding =
        findEncoding(ucnv_detectUnicodeSignature(head.data(), static_cast<int>(head.size()), &bytes, &status));
    return encoding ? std::optional(ByteOrderMark{*encoding, static_cast<std::size_t>(bytes)}) : std::nullopt;
}

std::optional<Encoding> encodingWithZeros(std::string_view head) {
    // A stray zero after a space or a line end would pass for UTF-16 below.
    const bool fewZeros = std::ranges::count(head, '\0') * 50 < std::ssize(head);
    const bool isUtf8 = isChineseUtf8(head) || (fewZeros && isValidUtf8(head));
    // ICU looks for UTF-16 only in the first 15 characters, and only by their being Latin.
    const Confidence confidence(head.substr(0, 30));
    for (const Encoding encoding : {Encoding::Utf16Le, Encoding::Utf16Be}) {
        std::string text;
        convertToUtf8(encoding, head, false, text);
        const bool clean = countControls(text) == 0 && text.find(malformedByte) == std::string::npos;
        if (clean && !isUtf8 && head.size() % 2 == 0 &&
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
    return Files::tr(
               "Its encoding can't be told for sure; it was read as %1. If it looks wrong, choose another, such as "
               "GB18030 or Big5.")
        .arg(encodingName(guess.encoding));
}

EncodingGuess detectEncoding(std::string_view head, std::size_t sampleStart) {
    std::string_view sample = head.substr(sampleStart);
    if (sample.size() >= encodingSampleBytes) { // It may end inside a character.
        const auto last = std::find_if(sample.rbegin(), sample.rbegin() + 3, [](char c) { return !U8_IS_TRAIL(c); });
        sample = {sample.begin(), last.base() - 1};
    }
    const bool valid = isValidUtf8(sample);
    if (valid ? !hasOnlyStrayLetters(sample) : isChineseUtf8(sample))
        return {};
    const std::optional<Encoding> declared = declaredEncoding(head);
    const bool declaresChinese = declared == Encoding::Gb18030 || declared == Encoding::Big5;
    if (valid)
        return {declaresChinese ? *declared : Encoding::Utf8, !declared};

    // The detector is slow, and a paragraph is nearly always enough for it.
    constexpr int clearLead = 30;
    Confidence confidence(sample.substr(0, kibibyte));
    if (confidence.gap() < clearLead && sample.size() > kibibyte)
        confidence = Confidence(sample);
    const Encoding best = std::max({Encoding::Utf8, Encoding::Gb18030, Encoding::Big5},
                                   [&](Encoding a, Encoding b) { return confidence[a] < confidence[b]; });
    // Among a few dozen characters, one that happens to be common in the wrong encoding gives that a wide lead.
    constexpr std::ptrdiff_t fewBytes = 200;
    const bool bothFit = confidence[Encoding::Gb18030] > 0 && confidence[Encoding::Big5] > 0;
    const bool thin = bothFit && confidence[best] < 100 && countNonAscii(sample) < fewBytes;
    const bool tied = confidence.gap() < 10;
    // A page keeps its declaration when it is saved in another encoding, so clear evidence counts for more.
    if (declaresChinese && (tied || thin))
        return {*declared};
    // Far more files are in GB18030 than in Big5, so thin evidence is enough for it.
    const bool unsure = (tied && best != Encoding::Utf8) || (thin && best == Encoding::Big5);
    return {best, unsure || confidence.highest - confidence[best] >= clearLead};
}

std::size_t convertToUtf8(Encoding encoding, std::string_view bytes, bool last, std::string& out) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUConverterPointer from(ucnv_open(describe(encoding).converter, &status));
    const icu::LocalUConverterPointer to(ucnv_open("UTF-8", &status));
    ucnv_setToUCallBack(from.getAlias(), markMalformed, nullptr, nullptr, nullptr, &status);
    ucnv_setSubstChars(to.getAlias(), &malformedByte, 1, &status);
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
        ucnv_convertEx(to.getAlias(), from.getAlias(), &target, piece.data() + piece.size(), &source, end, pivot.data(),
                       &pivotSource, &pivotTarget, pivot.data() + pivot.size(), 0, static_cast<UBool>(last), &status);
        out.append(piece.data(), target);
    } while (status == U_BUFFER_OVERFLOW_ERROR);
    check(status);
    return bytes.size() - static_cast<std::size_t>(ucnv_toUCountPending(from.getAlias(), &status));
}

} // namespace hansift

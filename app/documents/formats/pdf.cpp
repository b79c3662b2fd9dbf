#include "app/base/file_messages.h"
#include "app/base/strings.h"
#include "app/base/system.h"
#include "app/documents/pdf_cache.h"
#include "app/documents/pdf_helper.h"
#include "app/documents/text_format.h"
#include "pdf/protocol.h"

#include <QDateTime>

namespace hansift {
namespace {

/// Web servers sometimes put something before the signature, which PDF readers pass over.
bool recognizes(std::string_view head, std::string_view extension) {
    return extension == "pdf" ? strings::contains(head, "%PDF-") : head.starts_with("%PDF-");
}

/// Poppler would read what is left of such a file, and not say that pages are empty for that reason.
bool isCut(std::string_view file) {
    const std::size_t end = file.rfind("%%EOF");
    return end == std::string_view::npos || strings::contains(file.substr(end), " 0 obj");
}

/// Makes "1, 4–6" of "1 4 5 6 ".
QString pageRanges(std::string_view numbers) {
    constexpr qsizetype mostRanges = 20;
    QStringList ranges;
    for (u32 first = 0, last = 0; !numbers.empty();) {
        const u32 page = strings::toQString(strings::takeUntil(numbers, " ")).toUInt();
        if (!ranges.empty() && page == last + 1)
            ranges.back() = QStringLiteral("%1–%2").arg(first).arg(page);
        else if (ranges.size() < mostRanges)
            ranges << QString::number(first = page);
        else
            return ranges.join(", ") + ", …";
        last = page;
    }
    return ranges.join(", ");
}

/// What changes whenever a file does, and is known without reading it. Empty for a pipe, and for a file that is so new
/// that another change might leave its times as they are: some disks keep them to two seconds.
QByteArray stampOf(const QString& path, FileSource& source) {
    const auto* file = qobject_cast<const QFileDevice*>(&source.device());
    const std::optional<u64> size = source.size();
    if (!file || !size || path == u"-")
        return {};
    const qint64 written = source.modificationTime();
    const qint64 changed = file->fileTime(QFileDevice::FileMetadataChangeTime).toMSecsSinceEpoch();
    const QString name = system::realPath(path);
    if (name.isEmpty() || QDateTime::currentMSecsSinceEpoch() - std::max(written, changed) <= 2000)
        return {};
    // Some disks keep no time of the last change. There the PDF's end tells, which has its id and its objects' offsets.
    constexpr qint64 endBytes = 4 << 10;
    QFile again(path);
    if (!again.open(QIODevice::ReadOnly) || !again.seek(std::max<qint64>(again.size() - endBytes, 0)))
        return {};
    return (QStringLiteral("%1 %2 %3 ").arg(*size).arg(written).arg(changed) + name).toUtf8() + again.read(endBytes);
}

QByteArray answerFor(const QString& path, Input& input, const std::stop_token& stop) {
    const auto readFile = [&] {
        QByteArray file = readAll(input.bytes, input.plainSize.value_or(0));
        if (isCut(viewOf(file)))
            throw endsTooSoon();
        return file;
    };
    const PdfHelper helper;
    if (const QByteArray stamp = stampOf(path, *input.file); !stamp.isEmpty())
        return PdfCache().get(stamp, helper.version(), [&] { return helper.read(readFile(), stop); });
    const QByteArray file = readFile();
    return PdfCache().get(file, helper.version(), [&] { return helper.read(file, stop); });
}

void extract(const QString& path, Input& file, TextBuilder& out) {
    const QByteArray answer = answerFor(path, file, out.stopToken());
    std::string_view rest = viewOf(answer);
    if (const std::string_view missing = strings::takeUntil(rest, "\n"); !missing.empty())
        out.setNote(Files::tr("Pages without text, or with text that can't be read: %1.").arg(pageRanges(missing)));
    const std::string_view mark(&pdf::pageMark, 1);
    for (strings::takeUntil(rest, mark); !rest.empty();) {
        out.anchor(AnchorKind::Page, out.text().size(), strings::toQString(strings::takeUntil(rest, mark)).toUInt());
        out.append(strings::takeUntil(rest, mark));
    }
}

} // namespace

namespace registered {
TextFormat pdf() {
    return {.name = "pdf",
            .extensions = "pdf",
            .placesBy = AnchorKind::Page,
            .recognizesBytes = recognizes,
            .extractBytes = extract};
}
} // namespace registered

} // namespace hansift

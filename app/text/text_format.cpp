#include "app/text/text_format.h"

#include "app/text/strings.h"
#include "app/text/text_reader.h"

#include <array>

namespace hansift {

namespace formats {
extern const TextFormat htmlFormat, srtFormat, vttFormat, assFormat, docxFormat, epubFormat;
}

namespace {

using namespace formats;

constexpr TextFormat plainFormat{.name = "text", .extensions = "txt md markdown"};
/// The first format that fits a file reads it.
constexpr std::array registry{&plainFormat, &htmlFormat, &srtFormat, &vttFormat, &assFormat, &docxFormat, &epubFormat};

template <class Predicate>
const TextFormat* firstFormat(const Predicate& fits) {
    const auto found = std::ranges::find_if(registry, [&](const TextFormat* format) { return fits(*format); });
    return found == registry.end() ? nullptr : *found;
}

} // namespace

QStringList textFormats() {
    QStringList names;
    for (const TextFormat* format : registry)
        names << strings::toQString(format->name);
    return names;
}

const TextFormat* formatNamed(const QString& name) {
    return firstFormat([name = name.toStdString()](const TextFormat& format) { return format.name == name; });
}

const TextFormat* formatWithExtension(std::string_view extension) {
    return firstFormat([&](const TextFormat& format) { return strings::isAmong(extension, format.extensions); });
}

const TextFormat* formatOfPackage(ZipArchive& package) {
    return firstFormat(
        [&](const TextFormat& format) { return format.recognizesPackage && format.recognizesPackage(package); });
}

const TextFormat& formatOfHead(std::string_view head) {
    const TextFormat* found =
        firstFormat([&](const TextFormat& format) { return format.recognizesHead && format.recognizesHead(head); });
    return found ? *found : plainFormat;
}

} // namespace hansift

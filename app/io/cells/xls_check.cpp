#include "app/io/cells/xls_check.h"

#include "app/base/file_messages.h"
#include "core/types.h"

#include <QtEndian>

namespace hansift::cells {
namespace {

using namespace std::string_view_literals;

void require(bool holds) {
    if (!holds)
        throw damaged(Files::tr("its sheets can't be read"));
}

template <class Number>
std::size_t numberAt(std::string_view bytes, std::size_t offset) {
    require(offset + sizeof(Number) <= bytes.size());
    return qFromLittleEndian<Number>(bytes.data() + offset);
}

/// An old Office file is a small file system, in which a table links each sector to the next of its stream.
struct Sectors {
    static constexpr std::size_t firstSpecial = 0xFFFFFFFA; ///< Numbers from here on end a chain or mark a free sector.

    std::string_view bytes;
    std::size_t size;
    std::string table;

    std::string_view operator[](std::size_t sector) const {
        require(sector * size < bytes.size());
        return bytes.substr(sector * size, size);
    }

    std::string stream(std::size_t sector) const {
        std::string joined;
        for (; sector < firstSpecial; sector = numberAt<u32>(table, sector * 4)) {
            joined += (*this)[sector];
            require(joined.size() <= bytes.size()); // Otherwise the chain is a loop.
        }
        return joined;
    }
};

/// Empty if there is none. The offsets are those of Microsoft's Compound File Binary format.
std::string workbookStream(std::string_view file) {
    const std::size_t shift = numberAt<u16>(file, 30);
    require((shift == 9 || shift == 12) && file.size() >> shift > 0);
    Sectors sectors{file.substr(std::size_t{1} << shift), std::size_t{1} << shift};
    std::string tableSectors(file.substr(76, 436));
    for (std::size_t next = numberAt<u32>(file, 68); next < Sectors::firstSpecial;
         next = numberAt<u32>(sectors[next], sectors.size - 4)) {
        tableSectors += sectors[next].substr(0, sectors.size - 4);
        require(tableSectors.size() <= file.size());
    }
    for (std::size_t i = 0; i < tableSectors.size() && numberAt<u32>(tableSectors, i) < Sectors::firstSpecial; i += 4) {
        sectors.table += sectors[numberAt<u32>(tableSectors, i)];
        require(sectors.table.size() <= file.size());
    }

    constexpr std::size_t entryBytes = 128;
    const std::string directory = sectors.stream(numberAt<u32>(file, 48));
    std::string_view found;
    for (std::size_t start = 0; start < directory.size(); start += entryBytes) {
        const std::string_view entry = std::string_view(directory).substr(start, entryBytes);
        require(numberAt<u16>(entry, 64) <= 64);
        if (entry.starts_with("W\0o\0r\0k\0b\0o\0o\0k\0\0"sv) ||
            (found.empty() && entry.starts_with("B\0o\0o\0k\0\0"sv)))
            found = entry;
    }
    if (found.empty())
        return {};
    const std::size_t first = numberAt<u32>(found, 116);
    const std::size_t size = numberAt<u32>(found, 120);
    if (size >= numberAt<u32>(file, 56))
        return sectors.stream(first).substr(0, size);
    // Short streams lie within one stream, in sectors of their own.
    const std::string shortStreams = sectors.stream(numberAt<u32>(directory, 116));
    return Sectors{shortStreams, 64, sectors.stream(numberAt<u32>(file, 60))}.stream(first).substr(0, size);
}

enum class Record : u16 {
    Formula = 0x6,
    End = 0xA,
    Password = 0x2F,
    Sheet = 0x85,
    Dimensions = 0x200,
    Label = 0x204,
    NumberFormat = 0x41E,
    Start = 0x809,
};

/// Since Excel 97, a text has flags after its length, which say whether it is UTF-16.
template <class Length>
void checkText(std::string_view record, std::size_t offset, bool hasFlags) {
    const std::size_t start = offset + sizeof(Length) + (hasFlags ? 1 : 0);
    const std::size_t flags = hasFlags ? numberAt<u8>(record, start - 1) : 0;
    require(start + numberAt<Length>(record, offset) * (1 + flags % 2) <= record.size());
}

void checkDimensions(std::string_view record, bool isExcel97) {
    constexpr std::size_t mostCells = 16'000'000; // FreeXL's own limit, past which it fails unsafely.
    const std::size_t rows = isExcel97 ? numberAt<u32>(record, 4) : numberAt<u16>(record, 2);
    require((rows + 1) * (numberAt<u16>(record, isExcel97 ? 10 : 6) + 1) <= mostCells);
}

} // namespace

std::vector<XlsSheet> checkXls(std::string_view file) {
    const std::string stream = workbookStream(file);
    std::vector<XlsSheet> sheets;
    std::vector<std::size_t> offsets;
    std::size_t current = 0;
    std::size_t depth = 0;
    bool isExcel97 = true;
    for (std::size_t offset = 0; offset + 4 <= stream.size(); offset += 4 + numberAt<u16>(stream, offset + 2)) {
        const std::string_view record = std::string_view(stream).substr(offset + 4, numberAt<u16>(stream, offset + 2));
        switch (static_cast<Record>(numberAt<u16>(stream, offset))) {
        case Record::Start: // A chart has a start and an end of its own, within its sheet.
            isExcel97 = offset == 0 ? numberAt<u16>(record, 0) >= 0x600 : isExcel97;
            if (depth++ == 0)
                current = static_cast<std::size_t>(std::ranges::find(offsets, offset) - offsets.begin());
            break;
        case Record::End:
            depth -= depth > 0 ? 1 : 0;
            break;
        case Record::Password:
            return {};
        case Record::Sheet:
            checkText<u8>(record, 6, isExcel97);
            require(sheets.size() < 10'000);
            offsets.push_back(numberAt<u32>(record, 0));
            sheets.push_back({.isHidden = numberAt<u8>(record, 4) % 4 != 0});
            break;
        case Record::Formula:
            if (current < sheets.size())
                sheets[current].hasFormulas = true;
            break;
        case Record::Dimensions:
            checkDimensions(record, isExcel97);
            break;
        case Record::Label:
            checkText<u16>(record, 6, isExcel97);
            break;
        case Record::NumberFormat:
            isExcel97 ? checkText<u16>(record, 2, true) : checkText<u8>(record, 2, false);
            break;
        default:
            break;
        }
    }
    require(depth == 0); // Otherwise the last rows are missing.
    return sheets;
}

} // namespace hansift::cells
